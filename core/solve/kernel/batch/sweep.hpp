#pragma once

#include <array>

#include "solve/kernel/batch/board.hpp"
#include "solve/kernel/rules.hpp"

// Deduction, in every lane at once and without a branch. It only ever removes candidates.
namespace sudoku::internal::kernel {

/// Takes the digits of the box's closed cells from the others. Returns minus the number of those.
template <typename V>
SUDOKU_INLINE V settle_naked_singles(V (&box)[9]) {
  V single[9];
  V taken = V::all(0);
  V open = V::all(0);
  for (int i = 0; i < 9; ++i) {
    single[i] = naked_single(box[i]);
    taken = taken | single[i];
    open = open + equal(single[i], V::all(0));
  }
  for (int i = 0; i < 9; ++i) box[i] = and_not(box[i], taken) | single[i];
  return open;
}

template <typename V>
SUDOKU_INLINE void settle_hidden_singles(V (&box)[9]) {
  const V within_rows = in_two_of(box[0], box[1], box[2]) | in_two_of(box[3], box[4], box[5]) |
                        in_two_of(box[6], box[7], box[8]);
  const V in_two_cells = within_rows | in_two_of(box[0] | box[1] | box[2], box[3] | box[4] | box[5],
                                                 box[6] | box[7] | box[8]);
  for (V& cell : box) cell = hidden_single_or_all(cell, in_two_cells);
}

/// Along the diagonals: three boxes in a row here share no line, so the processor overlaps them,
/// and each three build on what the last three found.
inline constexpr int kSweepOrder[9] = {0, 4, 8, 1, 5, 6, 2, 3, 7};

/// Where a box's cells and triads lie in a Board, and those of the boxes in its band and its stack.
/// Offsets in bytes, which leave the processor no address to work out.
struct BoxVisit {
  int corner;
  int own;
  int beside[2];
  int along[2];
};

template <typename V>
inline constexpr auto kVisits = [] {
  const auto triads = [](int band, int stack) {
    return static_cast<int>(sizeof(V) * kPaddedCells +
                            sizeof(Triads<V>) * (band % 3 * 3 + stack % 3));
  };
  std::array<BoxVisit, 9> visits{};
  for (int i = 0; i < 9; ++i) {
    const int band = kSweepOrder[i] / 3;
    const int stack = kSweepOrder[i] % 3;
    visits[i] = {static_cast<int>(sizeof(V)) * kBoxCorner[kSweepOrder[i]],
                 triads(band, stack),
                 {triads(band, stack + 1), triads(band, stack + 2)},
                 {triads(band + 1, stack), triads(band + 2, stack)}};
  }
  return visits;
}();

template <typename Part, typename V>
SUDOKU_INLINE Part* part_at(Board<V>& board, int offset) {
  return reinterpret_cast<Part*>(reinterpret_cast<char*>(&board) + offset);
}

/// A sweep for naked singles returns the number of cells that it found open.
template <Singles singles, typename V>
SUDOKU_INLINE V sweep(Board<V>& board) {
  V open = V::all(0);
  for (const BoxVisit& visit : kVisits<V>) {
    Triads<V> allowed;
    const auto triads = [&](int offset) { return part_at<Triads<V>>(board, offset); };
    allowed_by(triads(visit.beside[0])->across, triads(visit.beside[1])->across, allowed.across);
    allowed_by(triads(visit.along[0])->down, triads(visit.along[1])->down, allowed.down);

    V* corner = part_at<V>(board, visit.corner);
    V box[9];
    for (int i = 0; i < 9; ++i) {
      box[i] = corner[i / 3 * 9 + i % 3] & allowed.across[i / 3] & allowed.down[i % 3];
    }
    if constexpr (singles == Singles::naked) {
      open = open - settle_naked_singles(box);
    } else {
      settle_hidden_singles(box);
    }
    for (int i = 0; i < 9; ++i) corner[i / 3 * 9 + i % 3] = box[i];
    gather_triads<3>(box, *triads(visit.own));
  }
  return open;
}

}  // namespace sudoku::internal::kernel
