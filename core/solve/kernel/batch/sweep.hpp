#pragma once

#include "solve/kernel/batch/board.hpp"
#include "solve/kernel/rules.hpp"

// Deduction, in every lane at once and without a branch. It only ever removes candidates.
namespace sudoku::internal::kernel {

/// Cell i of a box, from its corner.
constexpr int offset_in_box(int i) { return i / 3 * kSide + i % 3; }

/// Stores each result as soon as it has it, since the cells and their singles fill the registers.
template <Singles singles, typename V>
SUDOKU_INLINE void settle_naked_singles(V (&cells)[9], V* corner, Triads<V>& closed) {
  V single[9];
  V taken = V::all(0);
  for (int i = 0; i < 9; ++i) {
    single[i] = naked_single(cells[i]);
    taken = taken ^ single[i];
  }
  V count[9];
  for (int i = 0; i < 9; ++i) {
    corner[offset_in_box(i)] = cells[i] = without_taken(cells[i], single[i], taken);
    if constexpr (singles == Singles::both) {
      count[i] = min(single[i], V::all(1));
      if (i % 3 == 2) closed.across[i / 3] = count[i - 2] + count[i - 1] + count[i];
      if (i / 3 == 2) closed.down[i % 3] = count[i - 6] + count[i - 3] + count[i];
    }
  }
}

/// Returns the digits that were in two cells or more.
template <typename V>
SUDOKU_INLINE V settle_hidden_singles(V (&cells)[9]) {
  V rows[3];
  V in_two_cells = V::all(0);
  for (int row = 0; row < 3; ++row) {
    const V* const triad = cells + 3 * row;
    rows[row] = triad[0] | triad[1] | triad[2];
    in_two_cells = in_two_cells | in_two_of(triad[0], triad[1], triad[2]);
  }
  in_two_cells = in_two_cells | in_two_of(rows[0], rows[1], rows[2]);
  for (V& cell : cells) cell = hidden_single_or_all(cell, in_two_cells);
  return in_two_cells;
}

template <Singles singles, typename V>
SUDOKU_INLINE void sweep(Board<V>& board) {
  SUDOKU_KEEP_AS_LOOP
  for (Box<V>& box : board.boxes) {
    Triads<V> allowed;
    allowed_by(box.beside[0]->digits.across, box.beside[1]->digits.across, allowed.across);
    allowed_by(box.along[0]->digits.down, box.along[1]->digits.down, allowed.down);

    V* const corner = box.corner;
    V cells[9];
    for (int i = 0; i < 9; ++i) {
      cells[i] = corner[offset_in_box(i)] & allowed.across[i / 3] & allowed.down[i % 3];
    }
    if constexpr (singles == Singles::hidden) {
      box.in_two_cells = settle_hidden_singles(cells);
      for (int i = 0; i < 9; ++i) corner[offset_in_box(i)] = cells[i];
    } else {
      if constexpr (singles == Singles::both) settle_hidden_singles(cells);
      settle_naked_singles<singles>(cells, corner, box.closed);
    }
    gather_triads<3>(cells, box.digits);
  }
}

}  // namespace sudoku::internal::kernel
