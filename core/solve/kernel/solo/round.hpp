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

/// The digits of each column but the lowest of each cell.
template <typename T>
SUDOKU_INLINE T beyond_lowest(const Diagonal<T>& boxes) {
  return without_lowest(boxes.cells[0]) | without_lowest(boxes.cells[1]) |
         without_lowest(boxes.cells[2]);
}

/// No cell is empty, and each unit still has a place for every digit: see batch/survey.hpp.
template <typename T>
SUDOKU_INLINE bool is_alive(const SoloBoard<T>& board) {
  const T rows = board[0].across | board[1].across | board[2].across;
  const T columns = board[0].down | pass<2>(board[1].down) | pass<1>(board[2].down);
  T placeable = rows & columns;
  T smallest = T::all(kAllDigits);
  for (const Diagonal<T>& boxes : board) {
    const T crowded_out = and_not(beyond_lowest(boxes), boxes.in_two_cells);
    placeable = placeable & and_not(over_box(boxes.down), crowded_out);
    for (const T& cell : boxes.cells) smallest = min(smallest, cell);
  }
  return is_true_of_every_cell(T(equal(only_where(placeable, smallest), T::all(kAllDigits))));
}

template <typename T>
SUDOKU_INLINE bool is_complete(const SoloBoard<T>& board) {
  const T rest = beyond_lowest(board[0]) | beyond_lowest(board[1]) | beyond_lowest(board[2]);
  return is_true_of_every_cell(T(equal(rest, T::all(0))));
}

/// Whether the round closed few cells from its middle sweep on.
template <typename T>
SUDOKU_INLINE bool is_slow(const SoloBoard<T>& board) {
  // Of a lane's nine cells, one that was open and is closed counts 2, and any other 1.
  T progress = T::all(0) - T::all(9);
  for (const Diagonal<T>& boxes : board) {
    for (int i = 0; i < 3; ++i) {
      progress = progress - boxes.was_open[i] - T(equal(without_lowest(boxes.cells[i]), T::all(0)));
    }
  }
  const T in_band = sum_over_box(progress);
  const T in_all = in_band + pass<1>(in_band) + pass<2>(in_band);
  return (lanes_of(T(greater(T::all(kUsefulProgress), in_all))) & 1U) != 0;
}

/// What a cell's claim starts from. In reading order that is all of it, and the first cell wins.
inline constexpr SoloFrame kBestCellBase = [] {
  SoloFrame base{};
  for (Cell cell = 0; cell < kCells; ++cell) base[cell] = static_cast<Mask>(kClaimBase + cell);
  return base;
}();
inline constexpr SoloFrame kFirstCellBase = [] {
  SoloFrame base{};
  for (Cell cell = 0; cell < kCells; ++cell) {
    base[cell] = static_cast<Mask>((kCells - cell) << kScoreShift | cell);
  }
  return base;
}();

template <typename T>
SUDOKU_INLINE void choose(const SoloBoard<T>& board, GuessOrder order, SoloChoice& choice) {
  const bool scores = order == GuessOrder::fastest;
  const Mask* base = (scores ? kBestCellBase : kFirstCellBase).slots;
  T across[3];
  T down[3];
  for (int diagonal = 0; diagonal < 3; ++diagonal) {
    const T(&open)[3] = board[diagonal].was_open;
    across[diagonal] = open[0] + turn<2>(open[1]) + turn<1>(open[2]);
    down[diagonal] = open[0] + open[1] + open[2];
  }
  const T rows = line_term(across[0] + across[1] + across[2]);
  const T first_columns = line_term(down[0] + pass<2>(down[1]) + pass<1>(down[2]));
  const T columns[3] = {first_columns, pass<1>(first_columns), pass<2>(first_columns)};
  T overall = T::all(0);
  for (int diagonal = 0; diagonal < 3; ++diagonal) {
    const T by_row = triad_term(across[diagonal]) - rows;
    const T by_column =
        triad_term(down[diagonal]) - box_term(sum_over_box(down[diagonal])) - columns[diagonal];
    const T by_rows[3] = {by_row, turn<1>(by_row), turn<2>(by_row)};
    T best = T::all(0);
    for (int i = 0; i < 3; ++i, base += kSoloLanes) {
      const T rest = without_lowest(board[diagonal].cells[i]);
      const T is_closed = equal(rest, T::all(0));
      const T claim =
          scores ? claim_of(T::load(base) + by_rows[i] + by_column, rest) : T::load(base);
      best = max(best, claim | is_closed);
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
  sweep<Singles::both>(board);
  sweep<Singles::hidden>(board);
  if (!is_alive(board)) return RoundEnd::failed;
  for (int i = 0; i < 9; ++i) board[i / 3].cells[i % 3].store(frame.slots + i * kSoloLanes);
  if (is_complete(board)) return RoundEnd::solved;
  if (!is_slow(board)) return RoundEnd::progressing;
  choose(board, order, choice);
  return RoundEnd::stalled;
}

}  // namespace sudoku::internal::kernel
