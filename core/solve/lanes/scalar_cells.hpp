#pragma once

#include "solve/kernel/frame.hpp"

// Between digits and masks one cell at a time, for targets without a byte shuffle.
namespace sudoku::internal::kernel {

inline void scalar_digits_to_masks(const Digit* digits, Mask* masks) {
  for (Cell cell = 0; cell < kRunCells; ++cell) masks[cell] = kMaskOfDigit[digits[cell]];
}

inline void scalar_masks_to_digits(const Mask* masks, Digit* digits) {
  for (Cell cell = 0; cell < kRunCells; ++cell) digits[cell] = digit_of(masks[cell]);
}

}  // namespace sudoku::internal::kernel
