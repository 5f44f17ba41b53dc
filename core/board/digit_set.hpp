#pragma once

#include <bit>
#include <cassert>
#include <cstdint>

#include "board/grid.hpp"

namespace sudoku::internal {

/// A set of the digits 1 to 9; bit d - 1 stands for digit d. Iterates in ascending order.
class DigitSet {
 public:
  constexpr DigitSet() = default;

  static constexpr DigitSet from_bits(unsigned bits) {
    assert(bits <= kAllBits);
    DigitSet set;
    set.bits_ = static_cast<std::uint16_t>(bits);
    return set;
  }
  static constexpr DigitSet all() { return from_bits(kAllBits); }
  /// The empty set for kBlank.
  static constexpr DigitSet of(Digit digit) { return from_bits((1U << digit) >> 1U); }

  constexpr unsigned bits() const { return bits_; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr int size() const { return std::popcount(bits_); }
  constexpr bool contains(Digit digit) const { return !(*this & of(digit)).empty(); }
  constexpr Digit first() const {
    assert(!empty());
    return static_cast<Digit>(std::countr_zero(bits_) + 1);
  }

  constexpr void insert(Digit digit) { *this |= of(digit); }
  constexpr void erase(Digit digit) { *this -= of(digit); }

  constexpr DigitSet operator|(DigitSet other) const { return from_bits(bits() | other.bits()); }
  constexpr DigitSet operator&(DigitSet other) const { return from_bits(bits() & other.bits()); }
  constexpr DigitSet operator-(DigitSet other) const { return from_bits(bits() & ~other.bits()); }
  constexpr DigitSet& operator|=(DigitSet other) { return *this = *this | other; }
  constexpr DigitSet& operator&=(DigitSet other) { return *this = *this & other; }
  constexpr DigitSet& operator-=(DigitSet other) { return *this = *this - other; }
  constexpr bool operator==(const DigitSet&) const = default;

  // A set is its own iterator: the members not yet visited.
  constexpr DigitSet begin() const { return *this; }
  static constexpr DigitSet end() { return {}; }
  constexpr Digit operator*() const { return first(); }
  constexpr DigitSet& operator++() { return *this = from_bits(bits() & (bits() - 1)); }

 private:
  static constexpr unsigned kAllBits = 0x1FF;
  std::uint16_t bits_ = 0;
};

}  // namespace sudoku::internal
