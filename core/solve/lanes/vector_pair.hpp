#pragma once

#include "solve/kernel/frame.hpp"

namespace sudoku::internal::kernel {

/// The solo kernel's sixteen lanes, made of two vectors of eight. Besides turn<n>, V must have
/// join_halves<i, j>(a, b): half i of a, then half j of b.
template <typename V>
struct VectorPair {
  V low;
  V high;

  using Pair = VectorPair;
  static SUDOKU_INLINE Pair all(Mask value) { return {V::all(value), V::all(value)}; }
  static SUDOKU_INLINE Pair load(const Mask* lanes) { return {V::load(lanes), V::load(lanes + 8)}; }
  SUDOKU_INLINE void store(Mask* lanes) const {
    low.store(lanes);
    high.store(lanes + 8);
  }
  static constexpr auto digits_to_masks = V::digits_to_masks;
  static constexpr auto masks_to_digits = V::masks_to_digits;

#define SUDOKU_ON_BOTH(operation)                                \
  friend SUDOKU_INLINE Pair operation(Pair a, Pair b) {          \
    return {operation(a.low, b.low), operation(a.high, b.high)}; \
  }
  SUDOKU_ON_BOTH(operator&)
  SUDOKU_ON_BOTH(operator|)
  SUDOKU_ON_BOTH(operator^)
  SUDOKU_ON_BOTH(operator+)
  SUDOKU_ON_BOTH(operator-)
  SUDOKU_ON_BOTH(and_not)
  SUDOKU_ON_BOTH(subtract_or_zero)
  SUDOKU_ON_BOTH(equal)
  SUDOKU_ON_BOTH(greater)
  SUDOKU_ON_BOTH(min)
  SUDOKU_ON_BOTH(max)
#undef SUDOKU_ON_BOTH

  friend SUDOKU_INLINE unsigned lanes_of(Pair truth) {
    return lanes_of(truth.low) | lanes_of(truth.high) << 8U;
  }
};

template <int bits, typename V>
SUDOKU_INLINE VectorPair<V> shift_left(VectorPair<V> a) {
  return {shift_left<bits>(a.low), shift_left<bits>(a.high)};
}

template <int steps, typename V>
SUDOKU_INLINE VectorPair<V> turn(VectorPair<V> a) {
  return {turn<steps>(a.low), turn<steps>(a.high)};
}

template <int steps, typename V>
SUDOKU_INLINE VectorPair<V> pass(VectorPair<V> a) {
  if constexpr (steps == 1) {
    return {join_halves<1, 0>(a.low, a.high), a.low};
  } else {
    return {join_halves<0, 0>(a.high, a.low), join_halves<1, 0>(a.low, a.low)};
  }
}

}  // namespace sudoku::internal::kernel
