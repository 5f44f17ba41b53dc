#pragma once

#include "solve/kernel/batch/board.hpp"
#include "solve/kernel/rules.hpp"

// What the sweeps left in each lane: a contradiction, a solution, or open cells and the best of
// them to guess.
namespace sudoku::internal::kernel {

/// The winning claims. A box with no open cell has a claim of 0.
template <typename V>
struct Choice {
  Mask overall[V::kLanes];
  Mask in_box[9][V::kLanes];  // by place_in_sweep
};

template <typename V>
struct Survey {
  V placeable = V::all(kAllDigits);  // the digits that have a place in every row, column and box
  V crowded_out = V::all(0);         // those whose one place in a box another digit needs
  V signs = V::all(0);               // negative if some cell is empty
  V open_cells = V::all(0);
  V open_before = V::all(kCells);  // as the middle sweep found them
};

/// Also works out the lines' claims. With no cell open, `placeable` is the rule of Sudoku itself,
/// so no fault in the sweep could pass off a grid that breaks it.
template <typename V>
SUDOKU_INLINE void survey_units(Board<V>& board, Survey<V>& survey) {
  // A row's part is always negative, so that it cannot raise the claim of a closed cell.
  constexpr int kRowHandicap = 32 << kScoreShift;
  V row_base = V::all(static_cast<Mask>(-kRowHandicap));
  V column_base = V::all(kClaimBase + kScoreOfOpenBoard + kRowHandicap);
  // The boxes of the first diagonal meet every line.
  SUDOKU_KEEP_AS_LOOP
  for (Box<V>* box = board.boxes; box != board.boxes + 3; ++box) {
    const Box<V>* const band[3] = {box, box->beside[0], box->beside[1]};
    const Box<V>* const stack[3] = {box, box->along[0], box->along[1]};
    V* const rows = box->row_claims;
    V* const columns = box->column_claims;
    for (int i = 0; i < 3; ++i) {
      const V in_row =
          band[0]->closed.across[i] + band[1]->closed.across[i] + band[2]->closed.across[i];
      const V in_column =
          stack[0]->closed.down[i] + stack[1]->closed.down[i] + stack[2]->closed.down[i];
      survey.open_before = survey.open_before - in_row;
      rows[i] = row_base - line_term(in_row);
      columns[i] = column_base - line_term(in_column);
      row_base = row_base + V::all(kSide);
      column_base = column_base + V::all(1);
    }
    for (int i = 0; i < 3; ++i) {
      const V* const across = band[i]->digits.across;
      survey.placeable =
          survey.placeable & (across[0] | across[1] | across[2]) &
          (band[0]->digits.across[i] | band[1]->digits.across[i] | band[2]->digits.across[i]) &
          (stack[0]->digits.down[i] | stack[1]->digits.down[i] | stack[2]->digits.down[i]);
    }
  }
}

/// Returns the box's best claim.
template <typename V>
SUDOKU_INLINE V survey_box(const Box<V>& box, Survey<V>& survey) {
  const Triads<V>& closed = box.closed;
  const V* const corner = box.corner;
  const V by_box = box_term(closed.down[0] + closed.down[1] + closed.down[2]);
  V by_column[3];
  for (int i = 0; i < 3; ++i) {
    by_column[i] = box.column_claims[i] + triad_term(closed.down[i]) - by_box;
  }
  V best = V::all(0);
  V beyond_lowest = V::all(0);
  for (int row = 0; row < 3; ++row) {
    V best_in_row = V::all(0);
    for (int i = 0; i < 3; ++i) {
      const V cell = corner[kSide * row + i];
      const V rest = without_lowest(cell);
      best_in_row = max(best_in_row, only_where(claim_of(by_column[i], rest), rest));
      beyond_lowest = beyond_lowest | rest;
      survey.open_cells = survey.open_cells - only_where(V::all(0xFFFF), rest);
      survey.signs = survey.signs | (cell - V::all(1));
    }
    best = max(best, best_in_row + box.row_claims[row] + triad_term(closed.across[row]));
  }
  // A hidden single that is not alone in its cell by now shares it with another.
  survey.crowded_out = survey.crowded_out | and_not(beyond_lowest, box.in_two_cells);
  return best;
}

template <typename V>
SUDOKU_INLINE void survey_cells(const Board<V>& board, Survey<V>& survey, Choice<V>& choice) {
  V overall = V::all(0);
  SUDOKU_KEEP_AS_LOOP
  for (int place = 0; place < 9; ++place) {
    const V best = survey_box(board.boxes[place], survey);
    best.store(choice.in_box[place]);
    overall = max(overall, best);
  }
  overall.store(choice.overall);
}

/// Replaces choice.overall.
template <typename V>
SUDOKU_INLINE void choose_first_open_cell(const Board<V>& board, Choice<V>& choice) {
  V still_closed = V::all(0xFFFF);
  V first = V::all(0);
  for (Cell cell = 0; cell < kCells; ++cell) {
    still_closed = still_closed & equal(without_lowest(board.cells[cell]), V::all(0));
    first = first - still_closed;
  }
  first.store(choice.overall);
}

}  // namespace sudoku::internal::kernel
