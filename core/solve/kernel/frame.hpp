#pragma once

#include <cstdint>

#include "board/grid.hpp"

#if defined(_MSC_VER)
#define SUDOKU_INLINE __forceinline
#elif defined(__GNUC__)
#define SUDOKU_INLINE inline __attribute__((always_inline))
#else
#define SUDOKU_INLINE inline
#endif

namespace sudoku::internal::kernel {

/// A cell's candidates: bit d - 1 is set while it may hold d.
using Mask = std::uint16_t;
inline constexpr Mask kAllDigits = 0x1FF;

/// One position of one puzzle's search.
struct alignas(16) Frame {
  Mask cells[88];  // 81, and padding to whole blocks of eight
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

/// Sixteen cells from each of these cover the grid; the last two runs overlap.
inline constexpr int kRunsOfSixteen[6] = {0, 16, 32, 48, 64, 65};

}  // namespace sudoku::internal::kernel
