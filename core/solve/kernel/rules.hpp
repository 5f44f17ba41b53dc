#pragma once

#include "solve/kernel/frame.hpp"

// What the batch kernel and the solo kernel must agree on, so that a puzzle takes the same course
// through either: the deductions, when to guess, and where. V is one of the types in solve/lanes.
//
// A triad is the three cells that a box shares with a row (across) or a column (down).
namespace sudoku::internal::kernel {

/// A sweep goes along the diagonals. The three boxes of one share no line, so they can be done at
/// once, and each diagonal builds on what the last one found. Both numbers wrap round.
constexpr int place_in_sweep(int band, int stack) { return (stack + 6 - band) % 3 * 3 + band % 3; }

/// A round is these three sweeps, in this order. Each visits every box, applies locked candidates,
/// and settles its kind of singles. The middle one also notes the cells that it finds open once the
/// hidden singles are settled, which it has almost worked out anyway.
enum class Singles : std::uint8_t { naked, both, hidden };

/// A round ends in a guess if it closes fewer than this many of the cells that were noted as open.
inline constexpr int kUsefulProgress = 3;

/// A digit can take one line of a box only if the other two boxes on those lines can take the
/// other two lines. That is pointing and claiming, and it also clears a solved digit's line.
template <typename V>
SUDOKU_INLINE void allowed_by(const V (&one)[3], const V (&other)[3], V (&allowed)[3]) {
  allowed[0] = (one[1] & other[2]) | (one[2] & other[1]);
  allowed[1] = (one[0] & other[2]) | (one[2] & other[0]);
  allowed[2] = (one[0] & other[1]) | (one[1] & other[0]);
}

// A vector type with an instruction for in_two_of, only_where or where_several overloads it.
template <typename V>
SUDOKU_INLINE V in_two_of(V a, V b, V c) {
  return (a & b) | ((a | b) & c);
}

/// `digits` in the lanes where `others` is not empty.
template <typename V>
SUDOKU_INLINE V only_where(V digits, V others) {
  return digits & V(greater(others, V::all(0)));
}

template <typename V>
SUDOKU_INLINE V without_lowest(V digits) {
  return digits & (digits - V::all(1));
}

/// `value` in the lanes that have more than one digit.
template <typename V>
SUDOKU_INLINE V where_several(V value, V digits) {
  return only_where(value, without_lowest(digits));
}

/// The cell's digit if it has just one, else nothing.
template <typename V>
SUDOKU_INLINE V naked_single(V cell) {
  const V less = cell - V::all(1);
  return subtract_or_zero(cell ^ less, less);
}

/// Takes the digits of a box's closed cells from one of its cells, unless it is that closed cell.
/// `taken` is the exclusive or of the box's naked singles, so two cells that hold the same digit
/// both end up empty.
template <typename V>
SUDOKU_INLINE V without_taken(V cell, V single, V taken) {
  return and_not(cell, taken) ^ single;
}

/// The cell's digits that have no other place in its box, or else all of them. A hidden single of
/// a line is one of its box too, once allowed_by has run.
template <typename V>
SUDOKU_INLINE V hidden_single_or_all(V cell, V in_two_cells) {
  return and_not(cell, only_where(in_two_cells, and_not(cell, in_two_cells)));
}

// A cell's claim to be guessed is one number, of which the largest wins:
//   bit 14: it has two candidates | bits 13 to 7: its score | bits 6 to 0: the cell
//
// The best cell has two candidates; open units, where a guess has much to act on; but closed
// triads, so that the digit it gives up has few places to go. In the open cells that the middle
// sweep noted, its score is
//   row + column + 4 * box - 8 * (triad across + triad down).
inline constexpr Mask kPairBonus = 1U << 14U;
inline constexpr int kScoreShift = 7;
inline constexpr Mask kCellBits = (1U << kScoreShift) - 1;
/// What a claim starts from, before the cell's number. 40 keeps every score positive.
inline constexpr Mask kClaimBase = kPairBonus + (40 << kScoreShift);
/// Lets a kernel count the closed cells instead, from this score.
inline constexpr Mask kScoreOfOpenBoard = (9 + 9 + 4 * 9 - 8 * (3 + 3)) << kScoreShift;

/// An open cell's. `rest` is the cell without its lowest digit.
template <typename V>
SUDOKU_INLINE V claim_of(V as_a_pair, V rest) {
  return as_a_pair - where_several(V::all(kPairBonus), rest);
}

// The terms of a score, negated. Each takes the count of closed cells, or minus that of the open.
template <typename V>
SUDOKU_INLINE V line_term(V count) {
  return shift_left<kScoreShift>(count);
}

template <typename V>
SUDOKU_INLINE V box_term(V count) {
  return shift_left<kScoreShift + 2>(count);
}

template <typename V>
SUDOKU_INLINE V triad_term(V count) {
  return shift_left<kScoreShift + 3>(count);
}

}  // namespace sudoku::internal::kernel
