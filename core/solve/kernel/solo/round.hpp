#pragma once

#include "solve/kernel/solo/sweep.hpp"
#include "solve/kernel/workload.hpp"

// The round of batch/round.hpp for one position. It must come to exactly the same result.
namespace sudoku::internal::kernel {

enum class RoundEnd : std::uint8_t { failed, solved, stalled, progressing };

struct alignas(32) SoloChoice {
  Mask in_box[3][kSoloLanes];  // by diagonal: the best claim of each column of each box
  Mask overall[kSoloLanes];    // in the first lane
};

template <typename T>
SUDOKU_INLINE bool is_true_of_every_cell(T truth) {
  return (lanes_of(truth) & kCellLanes) == kCellLanes;
}

template <typename T>
SUDOKU_INLINE T sum_over_box(T counts) {
  return counts + turn<1>(counts) + turn<2>(counts);
}

/// No cell is empty, and each unit still has a place for every digit. With no cell open, that is
/// the rule of Sudoku itself, so no fault in the sweep could pass off a grid that breaks it.
template <typename T>
SUDOKU_INLINE bool is_alive(const SoloBoard<T>& board) {
  const T rows = board[0].across | board[1].across | board[2].across;
  const T columns = board[0].down | pass<2>(board[1].down) | pass<1>(board[2].down);
  T placeable = rows & columns;
  T smallest = T::all(kAllDigits);
  for (const Diagonal<T>& boxes : board) {
    placeable = placeable & over_box(boxes.down);
    for (const T& cell : boxes.cells) smallest = min(smallest, cell);
  }
  return is_true_of_every_cell(T(equal(only_where(placeable, smallest), T::all(kAllDigits))));
}

template <typename T>
SUDOKU_INLINE bool is_complete(const SoloBoard<T>& board) {
  T rest = T::all(0);
  for (const Diagonal<T>& boxes : board) {
    for (const T& cell : boxes.cells) rest = rest | without_lowest(cell);
  }
  return is_true_of_every_cell(T(equal(rest, T::all(0))));
}

template <typename T>
struct SoloSurvey {
  T rank[3][3];
  T closed_across[3];  // minus the cells of each triad with one candidate
  T closed_down[3];

  SUDOKU_INLINE explicit SoloSurvey(const SoloBoard<T>& board) {
    for (int diagonal = 0; diagonal < 3; ++diagonal) {
      T is_closed[3];
      for (int i = 0; i < 3; ++i) {
        const T rest = without_lowest(board[diagonal].cells[i]);
        is_closed[i] = equal(rest, T::all(0));
        rank[diagonal][i] = rank_of(rest, is_closed[i]);
      }
      closed_across[diagonal] = is_closed[0] + turn<2>(is_closed[1]) + turn<1>(is_closed[2]);
      closed_down[diagonal] = is_closed[0] + is_closed[1] + is_closed[2];
    }
  }
};

/// What a cell's claim starts from. In reading order that is all of it, and the first cell wins.
inline constexpr SoloFrame kBestCellBase = [] {
  SoloFrame base{};
  for (Cell cell = 0; cell < kCells; ++cell) base[cell] = static_cast<Mask>(kScoreLift + cell);
  return base;
}();
inline constexpr SoloFrame kFirstCellBase = [] {
  SoloFrame base{};
  for (Cell cell = 0; cell < kCells; ++cell) {
    base[cell] = static_cast<Mask>(kPairBonus | (kCells - cell) << kScoreShift | cell);
  }
  return base;
}();

template <typename T>
SUDOKU_INLINE void choose(const SoloSurvey<T>& survey, GuessOrder order, SoloChoice& choice) {
  const bool scores = order == GuessOrder::fastest;
  const Mask* base = (scores ? kBestCellBase : kFirstCellBase).slots;
  const T* across = survey.closed_across;
  const T* down = survey.closed_down;
  const T rows = line_term(across[0] + across[1] + across[2]);
  const T first_columns = line_term(down[0] + pass<2>(down[1]) + pass<1>(down[2]));
  const T columns[3] = {first_columns, pass<1>(first_columns), pass<2>(first_columns)};
  T overall = T::all(0);
  for (int diagonal = 0; diagonal < 3; ++diagonal) {
    const T by_row = rows - triad_term(across[diagonal]);
    const T by_column =
        columns[diagonal] + (box_term(sum_over_box(down[diagonal])) - triad_term(down[diagonal]));
    const T by_rows[3] = {by_row, turn<1>(by_row), turn<2>(by_row)};
    T best = T::all(0);
    for (int i = 0; i < 3; ++i, base += kSoloLanes) {
      const T claim = scores ? T::load(base) + by_rows[i] + by_column : T::load(base);
      best = max(best, claim | survey.rank[diagonal][i]);
    }
    best = max(best, max(turn<1>(best), turn<2>(best)));
    best.store(choice.in_box[diagonal]);
    overall = max(overall, best);
  }
  max(overall, max(pass<1>(overall), pass<2>(overall))).store(choice.overall);
}

/// Advances the frame in place, unless it fails.
template <typename T>
RoundEnd play_solo_round(SoloFrame& frame, GuessOrder order, SoloChoice& choice) {
  SoloBoard<T> board;
  for (int i = 0; i < 9; ++i) board[i / 3].cells[i % 3] = T::load(frame.slots + i * kSoloLanes);
  for (Diagonal<T>& boxes : board) boxes.gather_triads();
  sweep<Singles::naked>(board);
  sweep<Singles::hidden>(board);
  const T open_before = sweep<Singles::naked>(board);
  sweep<Singles::hidden>(board);
  if (!is_alive(board)) return RoundEnd::failed;
  for (int i = 0; i < 9; ++i) board[i / 3].cells[i % 3].store(frame.slots + i * kSoloLanes);
  if (is_complete(board)) return RoundEnd::solved;

  const SoloSurvey<T> survey(board);
  // Both counts are negated, and a lane has nine cells.
  const T closed = survey.closed_down[0] + survey.closed_down[1] + survey.closed_down[2];
  const T in_band = sum_over_box(T::all(0) - open_before - closed - T::all(9));
  const T progress = in_band + pass<1>(in_band) + pass<2>(in_band);
  if ((lanes_of(T(greater(T::all(kUsefulProgress), progress))) & 1U) == 0)
    return RoundEnd::progressing;
  choose(survey, order, choice);
  return RoundEnd::stalled;
}

}  // namespace sudoku::internal::kernel
