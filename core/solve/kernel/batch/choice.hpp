#pragma once

#include "solve/kernel/batch/survey.hpp"

// Which cell to guess, in every lane at once.
namespace sudoku::internal::kernel {

/// The winning claims. A box with no open cell has a claim of 0.
template <typename V>
struct Choice {
  Mask overall[V::kLanes];
  Mask in_box[9][V::kLanes];
};

template <typename V>
SUDOKU_INLINE V best_claim_in_box(const Survey<V>& survey, int box, const V* rows,
                                  const V* columns) {
  const V by_box = box_term(survey.closed_in_box[box]);
  Triads<V> terms;
  for (int i = 0; i < 3; ++i) {
    terms.across[i] = rows[i] + by_box - triad_term(survey.closed[box].across[i]);
    terms.down[i] = columns[i] - triad_term(survey.closed[box].down[i]);
  }
  const V* rank = survey.rank + kBoxCorner[box];
  V best = V::all(0);
  for (int i = 0; i < 9; ++i) {
    best = max(best, (terms.across[i / 3] + terms.down[i % 3]) | rank[i / 3 * 9 + i % 3]);
  }
  return best;
}

template <typename V>
SUDOKU_INLINE void choose_best_cell(const Survey<V>& survey, Choice<V>& choice) {
  // Each line also carries its part of the cell's number.
  V rows[9];
  V columns[9];
  for (int line = 0; line < 9; ++line) {
    const Triads<V>* band = survey.closed + line / 3 * 3;
    const Triads<V>* stack = survey.closed + line / 3;
    const int i = line % 3;
    rows[line] = line_term(band[0].across[i] + band[1].across[i] + band[2].across[i]) +
                 V::all(static_cast<Mask>(9 * line));
    columns[line] = line_term(stack[0].down[i] + stack[3].down[i] + stack[6].down[i]) +
                    V::all(static_cast<Mask>(kScoreLift + line));
  }
  V overall = V::all(0);
  for (int band = 0; band < 3; ++band) {
    for (int stack = 0; stack < 3; ++stack) {
      const int box = 3 * band + stack;
      const V best = best_claim_in_box(survey, box, rows + 3 * band, columns + 3 * stack);
      best.store(choice.in_box[box]);
      overall = max(overall, best);
    }
  }
  overall.store(choice.overall);
}

/// Fills choice.overall alone.
template <typename V>
SUDOKU_INLINE void choose_first_open_cell(const Survey<V>& survey, Choice<V>& choice) {
  V still_closed = V::all(0xFFFF);
  V cell = V::all(0);
  for (const V& rank : survey.rank) {
    still_closed = still_closed & greater(V::all(0), rank);
    cell = cell - still_closed;
  }
  cell.store(choice.overall);
}

}  // namespace sudoku::internal::kernel
