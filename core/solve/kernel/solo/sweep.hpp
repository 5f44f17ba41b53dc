#pragma once

#include "solve/kernel/solo/board.hpp"

// The sweep of batch/sweep.hpp, three boxes at a time. It must remove exactly the same candidates.
namespace sudoku::internal::kernel {

/// Sets allowed[n] to what the triads of two other boxes allow, turned n times.
template <typename T>
SUDOKU_INLINE void allowed_by_triads(T one, T other, T (&allowed)[3]) {
  allowed_by({one, turn<1>(one), turn<2>(one)}, {other, turn<1>(other), turn<2>(other)}, allowed);
}

template <Singles singles, typename T>
SUDOKU_INLINE void visit(Diagonal<T>& boxes, const Diagonal<T>& next, const Diagonal<T>& last) {
  T across[3];
  T down[3];
  allowed_by_triads(next.across, last.across, across);
  allowed_by_triads(pass<2>(next.down), pass<1>(last.down), down);
  T(&cells)[3] = boxes.cells;
  for (int i = 0; i < 3; ++i) cells[i] = cells[i] & across[i] & down[0];

  if constexpr (singles != Singles::naked) {
    const T columns = cells[0] | cells[1] | cells[2];
    boxes.in_two_cells = over_box(in_two_of(cells[0], cells[1], cells[2])) |
                         in_two_of(columns, turn<1>(columns), turn<2>(columns));
    for (T& cell : cells) cell = hidden_single_or_all(cell, boxes.in_two_cells);
  }
  if constexpr (singles != Singles::hidden) {
    const T single[3] = {naked_single(cells[0]), naked_single(cells[1]), naked_single(cells[2])};
    const T in_column = single[0] ^ single[1] ^ single[2];
    const T taken = in_column ^ turn<1>(in_column) ^ turn<2>(in_column);
    for (int i = 0; i < 3; ++i) {
      cells[i] = without_taken(cells[i], single[i], taken);
      if (singles == Singles::both) boxes.was_open[i] = equal(single[i], T::all(0));
    }
  }
  boxes.gather_triads();
}

template <Singles singles, typename T>
SUDOKU_INLINE void sweep(SoloBoard<T>& board) {
  visit<singles>(board[0], board[1], board[2]);
  visit<singles>(board[1], board[2], board[0]);
  visit<singles>(board[2], board[0], board[1]);
}

}  // namespace sudoku::internal::kernel
