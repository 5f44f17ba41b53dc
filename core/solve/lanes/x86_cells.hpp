#pragma once

#include <immintrin.h>

#include "solve/kernel/frame.hpp"

// Between digits and masks by byte shuffles, for AVX2 and AVX-512. All of it is `static`, so that
// each build keeps its own copy.
namespace sudoku::internal::kernel {

static inline __m128i load_128(const void* from) {
  return _mm_loadu_si128(static_cast<const __m128i*>(from));
}

static inline void store_128(void* to, __m128i bits) {
  _mm_storeu_si128(static_cast<__m128i*>(to), bits);
}

static inline void shuffle_digits_to_masks(const Digit* digits, Mask* masks) {
  const __m128i run = load_128(digits);
  const __m128i low = _mm_shuffle_epi8(load_128(kLowByteOfDigit), run);
  const __m128i high = _mm_shuffle_epi8(load_128(kHighByteOfDigit), run);
  store_128(masks, _mm_unpacklo_epi8(low, high));
  store_128(masks + 8, _mm_unpackhi_epi8(low, high));
}

static inline void shuffle_masks_to_digits(const Mask* masks, Digit* digits) {
  const __m128i half = _mm_set1_epi8(15);
  const __m128i run = _mm_packus_epi16(load_128(masks), load_128(masks + 8));
  const __m128i low = _mm_and_si128(run, half);
  const __m128i high = _mm_and_si128(_mm_srli_epi16(run, 4), half);
  store_128(digits, _mm_or_si128(_mm_shuffle_epi8(load_128(kDigitOfLowHalf), low),
                                 _mm_shuffle_epi8(load_128(kDigitOfHighHalf), high)));
}

}  // namespace sudoku::internal::kernel
