#pragma once

#include <bit>
#include <cstdint>

#include "variant/board/combinations.hpp"

namespace sudoku::internal::variant {

/// Bit k stands for cell k of a unit, or for house k of a kind.
using SlotMask = std::uint32_t;

/// The members of a mask in ascending order, where bit 0 stands for kFirst.
template <typename Member, int kFirst>
struct MaskMembers {
  std::uint32_t left = 0;

  MaskMembers begin() const { return *this; }
  static MaskMembers end() { return {}; }
  Member operator*() const { return static_cast<Member>(std::countr_zero(left) + kFirst); }
  void operator++() { left &= left - 1; }
  bool operator==(const MaskMembers&) const = default;
};

inline MaskMembers<Digit, 1> each_digit(DigitMask digits) { return {digits}; }
inline MaskMembers<int, 0> each_slot(SlotMask slots) { return {slots}; }

constexpr SlotMask slot_bit(int slot) { return SlotMask{1} << slot; }

template <int kMost>
constexpr bool has_at_most(std::uint32_t mask) {
  for (int k = 0; k < kMost; ++k) mask &= mask - 1;
  return mask == 0;
}

template <int kCount>
constexpr bool has_exactly(std::uint32_t mask) {
  return has_at_most<kCount>(mask) && !has_at_most<kCount - 1>(mask);
}

}  // namespace sudoku::internal::variant
