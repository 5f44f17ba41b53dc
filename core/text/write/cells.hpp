#pragma once

#include <cstdint>
#include <cstring>

#include "board/grid.hpp"
#include "board/platform.hpp"

#if defined(SUDOKU_X86_64)
#include <emmintrin.h>
#elif defined(SUDOKU_NEON)
#include <arm_neon.h>
#elif defined(SUDOKU_WASM_SIMD)
#include <wasm_simd128.h>
#endif

// Eight cells at a time to characters.
namespace sudoku::internal {

/// Writes 16 bytes: each digit, then a space.
inline void put_eight_spaced(const Digit* cells, char* out) {
  [[maybe_unused]] constexpr std::int16_t kZeroThenSpace = '0' + (' ' << 8);
#if defined(SUDOKU_X86_64)
  const __m128i narrow = _mm_loadl_epi64(reinterpret_cast<const __m128i*>(cells));
  const __m128i wide = _mm_unpacklo_epi8(narrow, _mm_setzero_si128());
  const __m128i text = _mm_or_si128(wide, _mm_set1_epi16(kZeroThenSpace));
  std::memcpy(out, &text, sizeof text);
#elif defined(SUDOKU_NEON)
  const uint16x8_t text = vaddw_u8(vdupq_n_u16(kZeroThenSpace), vld1_u8(cells));
  std::memcpy(out, &text, sizeof text);
#elif defined(SUDOKU_WASM_SIMD)
  wasm_v128_store(out, wasm_v128_or(wasm_u16x8_load8x8(cells), wasm_i16x8_splat(kZeroThenSpace)));
#else
  for (int i = 0; i < 8; ++i) {
    *out++ = static_cast<char>('0' + cells[i]);
    *out++ = ' ';
  }
#endif
}

}  // namespace sudoku::internal
