#pragma once

#include "solve/kernel/batch/board.hpp"
#include "solve/kernel/rules.hpp"

// What the sweeps left in each lane: a contradiction, a solution, or open cells.
namespace sudoku::internal::kernel {

/// Counts are negated, because a comparison gives -1 for true.
template <typename V>
struct Survey {
  V rank[81];           // see rank_of
  Triads<V> closed[9];  // minus the cells of each triad with one candidate (or none)
  V closed_in_box[9];
  V open_cells;
  V has_empty_cell;
};

template <typename V>
SUDOKU_INLINE void survey_cells(const Board<V>& board, Survey<V>& survey) {
  const V zero = V::all(0);
  V smallest = V::all(kAllDigits);
  V open_cells = V::all(kCells);
  for (int box = 0; box < 9; ++box) {
    V is_closed[9];
    for (int i = 0; i < 9; ++i) {
      const int cell = kBoxCorner[box] + i / 3 * 9 + i % 3;
      const V rest = without_lowest(board.cells[cell]);
      is_closed[i] = equal(rest, zero);
      survey.rank[cell] = rank_of(rest, is_closed[i]);
      smallest = min(smallest, board.cells[cell]);
    }
    Triads<V>& closed = survey.closed[box];
    for (int i = 0; i < 3; ++i) {
      closed.across[i] = is_closed[3 * i] + is_closed[3 * i + 1] + is_closed[3 * i + 2];
      closed.down[i] = is_closed[i] + is_closed[3 + i] + is_closed[6 + i];
    }
    survey.closed_in_box[box] = closed.across[0] + closed.across[1] + closed.across[2];
    open_cells = open_cells + survey.closed_in_box[box];
  }
  survey.open_cells = open_cells;
  survey.has_empty_cell = equal(smallest, zero);
}

/// True where each row, column and box still has a place for every digit. With no cell open, that
/// is the rule of Sudoku itself, so no fault in the sweep could pass off a grid that breaks it.
template <typename V>
SUDOKU_INLINE V every_digit_has_a_place(const Board<V>& board) {
  const Triads<V>* triads = board.triads;
  V placeable = V::all(kAllDigits);
  for (int third = 0; third < 3; ++third) {
    const Triads<V>* band = triads + 3 * third;
    const Triads<V>* stack = triads + third;
    for (int i = 0; i < 3; ++i) {
      const V row = band[0].across[i] | band[1].across[i] | band[2].across[i];
      const V column = stack[0].down[i] | stack[3].down[i] | stack[6].down[i];
      const V box = band[i].across[0] | band[i].across[1] | band[i].across[2];
      placeable = placeable & row & column & box;
    }
  }
  return equal(placeable, V::all(kAllDigits));
}

}  // namespace sudoku::internal::kernel
