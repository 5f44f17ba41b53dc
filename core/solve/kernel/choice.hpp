#pragma once

#include "solve/kernel/survey.hpp"

// Which cell to guess, in every lane at once.
namespace sudoku::internal::kernel {

/// The winning claims. A box with no open cell has a claim of 0.
template <typename V>
struct Choice {
  Mask overall[V::kLanes];
  Mask in_box[9][V::kLanes];
};

/// One line's part of a claim: its open cells, and `constant`, which carries its part of the cell.
template <typename V>
SUDOKU_INLINE V line_term(V first, V second, V third, int constant) {
  return shift_left<kScoreShift>(first + second + third) + V::all(static_cast<Mask>(constant));
}

template <typename V>
SUDOKU_INLINE V best_claim_in_box(const Survey<V>& survey, int box, const V* rows,
                                  const V* columns) {
  const V box_term = shift_left<kScoreShift + 1>(survey.closed_in_box[box]);
  Triads<V> terms;
  for (int i = 0; i < 3; ++i) {
    terms.across[i] =
        rows[i] + box_term - shift_left<kScoreShift + 2>(survey.closed[box].across[i]);
    terms.down[i] = columns[i] - shift_left<kScoreShift + 2>(survey.closed[box].down[i]);
  }
  const V* rank = survey.rank + kBoxCorner[box];
  V best = V::all(0);
  for (int i = 0; i < 9; ++i) {
    best = max(best, (terms.across[i / 3] + terms.down[i % 3]) | rank[i / 3 * 9 + i % 3]);
  }
  return best;
}

/// The best cell has two candidates; open units, where a guess has much to act on; but closed
/// triads, so that the digit it gives up has few places to go. In open cells, its score is
///   row + column + 2 * box - 4 * (triad across + triad down).
template <typename V>
SUDOKU_INLINE void choose_best_cell(const Survey<V>& survey, Choice<V>& choice) {
  constexpr int kLift = 40 << kScoreShift;  // keeps every score positive
  V rows[9];
  V columns[9];
  for (int line = 0; line < 9; ++line) {
    const Triads<V>* band = survey.closed + line / 3 * 3;
    const Triads<V>* stack = survey.closed + line / 3;
    const int i = line % 3;
    rows[line] = line_term(band[0].across[i], band[1].across[i], band[2].across[i], 9 * line);
    columns[line] = line_term(stack[0].down[i], stack[3].down[i], stack[6].down[i], kLift + line);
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
