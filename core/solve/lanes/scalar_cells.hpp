#pragma once

#include <array>

#include "solve/kernel/frame.hpp"

// Between digits and masks one cell at a time, for targets without a byte shuffle.
namespace sudoku::internal::kernel {

inline void scalar_digits_to_masks(const Digit* digits, Mask* masks) {
  for (Cell cell = 0; cell < kCells; ++cell) masks[cell] = kMaskOfDigit[digits[cell]];
}

inline void scalar_masks_to_digits(const Mask* masks, Digit* digits) {
  static constexpr auto kDigitOfMask = [] {
    std::array<Digit, 257> table{};
    for (Digit digit = 1; digit <= kSide; ++digit) table[kMaskOfDigit[digit]] = digit;
    return table;
  }();
  for (Cell cell = 0; cell < kCells; ++cell) digits[cell] = kDigitOfMask[masks[cell]];
}

}  // namespace sudoku::internal::kernel
