#pragma once

#include <bit>
#include <cstdint>

#include "board/grid.hpp"
#include "board/platform.hpp"

// Unrolled, a round outgrows the processor's cache of decoded instructions.
#ifdef __GNUC__
#define SUDOKU_KEEP_AS_LOOP _Pragma("GCC unroll 1")
#else
#define SUDOKU_KEEP_AS_LOOP
#endif

namespace sudoku::internal::kernel {

/// A cell's candidates: bit d - 1 is set while it may hold d.
using Mask = std::uint16_t;
inline constexpr Mask kAllDigits = 0x1FF;

/// 81, and padding to whole blocks of eight.
inline constexpr int kPaddedCells = 88;

/// A saved position keeps a note in two cells past the last: a guess to try again without the
/// gamble that went with it. The digit is 0 if there is none.
inline constexpr Cell kRetryCell = kCells;
inline constexpr Cell kRetryDigit = kCells + 1;

/// One position of one puzzle's search.
struct alignas(16) Frame {
  Mask cells[kPaddedCells];

  SUDOKU_INLINE Mask& operator[](Cell cell) { return cells[cell]; }
};

/// A given as a mask; a blank allows every digit.
inline constexpr Mask kMaskOfDigit[10] = {kAllDigits, 1, 2, 4, 8, 16, 32, 64, 128, 256};

// The same both ways, as tables for a 16-byte shuffle. A solved mask is narrowed to a byte with
// saturation, so that 256 becomes 255, and its two halves are looked up and joined.
inline constexpr std::uint8_t kLowByteOfDigit[16] = {255, 1, 2, 4, 8, 16, 32, 64, 128, 0};
inline constexpr std::uint8_t kHighByteOfDigit[16] = {1, 0, 0, 0, 0, 0, 0, 0, 0, 1};
inline constexpr std::uint8_t kDigitOfLowHalf[16] = {0, 1, 2, 0, 3, 0, 0, 0,
                                                     4, 0, 0, 0, 0, 0, 0, 9};
inline constexpr std::uint8_t kDigitOfHighHalf[16] = {0, 5, 6, 0, 7, 0, 0, 0, 8};

SUDOKU_INLINE Digit digit_of(Mask single) {
  return static_cast<Digit>(std::countr_zero(unsigned{single}) + 1);
}

// turn<1> and turn<2> of solo/board.hpp: as a 16-byte shuffle, and as four two-bit lane numbers.
inline constexpr std::uint8_t kTurnedBytes[2][16] = {
    {2, 3, 4, 5, 0, 1, 6, 7, 10, 11, 12, 13, 8, 9, 14, 15},
    {4, 5, 0, 1, 2, 3, 6, 7, 12, 13, 8, 9, 10, 11, 14, 15}};
template <int steps>
inline constexpr int kRotationOfThree = steps == 1 ? 0b11'00'10'01 : 0b11'01'00'10;

/// A vector type's digits_to_masks and masks_to_digits convert this many cells.
inline constexpr int kRunCells = 16;

}  // namespace sudoku::internal::kernel
