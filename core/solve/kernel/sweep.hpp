#pragma once

#include "solve/kernel/board.hpp"

// Deduction, in every lane at once and without a branch: locked candidates, naked singles and
// hidden singles. It only ever removes candidates.
namespace sudoku::internal::kernel {

/// A digit can take one line of a box only if the other two boxes on those lines can take the
/// other two lines. That is pointing and claiming, and it also clears a solved digit's line.
template <typename V>
SUDOKU_INLINE void allowed_by(const V (&one)[3], const V (&other)[3], V (&allowed)[3]) {
  allowed[0] = (one[1] & other[2]) | (one[2] & other[1]);
  allowed[1] = (one[0] & other[2]) | (one[2] & other[0]);
  allowed[2] = (one[0] & other[1]) | (one[1] & other[0]);
}

// A vector type with an instruction for in_two_of or disjoint overloads it.
template <typename V>
SUDOKU_INLINE V in_two_of(V a, V b, V c) {
  return (a & b) | ((a | b) & c);
}

template <typename V>
SUDOKU_INLINE V in_two_cells(const V (&box)[9]) {
  const V within_rows = in_two_of(box[0], box[1], box[2]) | in_two_of(box[3], box[4], box[5]) |
                        in_two_of(box[6], box[7], box[8]);
  return within_rows |
         in_two_of(box[0] | box[1] | box[2], box[3] | box[4] | box[5], box[6] | box[7] | box[8]);
}

template <typename V>
SUDOKU_INLINE V disjoint(V a, V b) {
  return equal(a & b, V::all(0));
}

template <typename V>
SUDOKU_INLINE auto has_at_most_one(V mask) {
  return disjoint(mask, mask - V::all(1));
}

template <typename V>
SUDOKU_INLINE V without_lowest(V mask) {
  return mask & (mask - V::all(1));
}

/// Settles the box's singles and takes their digits from its other cells. A hidden single of a
/// line is one of its box too, once allowed_by has run. Returns minus the number left unsettled.
template <typename V>
SUDOKU_INLINE V settle_singles(V (&box)[9]) {
  const V zero = V::all(0);
  const V hidden = V::all(kAllDigits) - in_two_cells(box);
  V single[9];
  V taken = zero;
  for (int i = 0; i < 9; ++i) {
    single[i] = box[i] & (hidden | has_at_most_one(box[i]));
    taken = taken | single[i];
  }
  const V untaken = V::all(kAllDigits) - taken;
  V unsettled = zero;
  for (int i = 0; i < 9; ++i) {
    const auto is_open = equal(single[i], zero);
    box[i] = single[i] | (box[i] & (untaken & is_open));
    unsettled = unsettled + is_open;
  }
  return unsettled;
}

struct BoxVisit {
  std::uint8_t box;
  std::uint8_t beside[2];  // in its band
  std::uint8_t along[2];   // in its stack
};

/// Along the diagonals: three boxes in a row here share no line, so the processor overlaps them,
/// and each three build on what the last three found.
inline constexpr BoxVisit kSweepOrder[9] = {
    {0, {1, 2}, {3, 6}}, {4, {3, 5}, {1, 7}}, {8, {6, 7}, {2, 5}},
    {1, {0, 2}, {4, 7}}, {5, {3, 4}, {2, 8}}, {6, {7, 8}, {0, 3}},
    {2, {0, 1}, {5, 8}}, {3, {4, 5}, {0, 6}}, {7, {6, 8}, {1, 4}}};

/// Visits each box once. Returns the number of cells that it left unsettled.
template <typename V>
SUDOKU_INLINE V sweep(Board<V>& board) {
  V unsettled = V::all(0);
  for (const BoxVisit& visit : kSweepOrder) {
    Triads<V> allowed;
    const Triads<V>* triads = board.triads;
    allowed_by(triads[visit.beside[0]].across, triads[visit.beside[1]].across, allowed.across);
    allowed_by(triads[visit.along[0]].down, triads[visit.along[1]].down, allowed.down);

    V* corner = board.cells + kBoxCorner[visit.box];
    V box[9];
    for (int i = 0; i < 9; ++i) {
      box[i] = corner[i / 3 * 9 + i % 3] & allowed.across[i / 3] & allowed.down[i % 3];
    }
    unsettled = unsettled - settle_singles(box);
    for (int i = 0; i < 9; ++i) corner[i / 3 * 9 + i % 3] = box[i];
    gather_triads<3>(box, board.triads[visit.box]);
  }
  return unsettled;
}

}  // namespace sudoku::internal::kernel
