#pragma once

#include <immintrin.h>

#include "solve/kernel/frame.hpp"
#include "solve/lanes/x86_cells.hpp"

// Both AVX builds use this type, and each has a private copy.
namespace sudoku::internal::kernel {
namespace {  // NOLINT(*-build-namespaces, cert-dcl59-cpp)

struct Avx2 {
  static constexpr int kLanes = 16;
  __m256i raw;

  static Avx2 all(Mask value) { return {_mm256_set1_epi16(static_cast<short>(value))}; }
  static Avx2 load(const Mask* lanes) {
    return {_mm256_loadu_si256(reinterpret_cast<const __m256i*>(lanes))};
  }
  void store(Mask* lanes) const { _mm256_storeu_si256(reinterpret_cast<__m256i*>(lanes), raw); }

  static constexpr auto digits_to_masks = shuffle_digits_to_masks;
  static constexpr auto masks_to_digits = shuffle_masks_to_digits;
};

inline Avx2 operator&(Avx2 a, Avx2 b) { return {_mm256_and_si256(a.raw, b.raw)}; }
inline Avx2 operator|(Avx2 a, Avx2 b) { return {_mm256_or_si256(a.raw, b.raw)}; }
inline Avx2 operator^(Avx2 a, Avx2 b) { return {_mm256_xor_si256(a.raw, b.raw)}; }
inline Avx2 operator+(Avx2 a, Avx2 b) { return {_mm256_add_epi16(a.raw, b.raw)}; }
inline Avx2 operator-(Avx2 a, Avx2 b) { return {_mm256_sub_epi16(a.raw, b.raw)}; }
inline Avx2 and_not(Avx2 a, Avx2 b) { return {_mm256_andnot_si256(b.raw, a.raw)}; }
inline Avx2 subtract_or_zero(Avx2 a, Avx2 b) { return {_mm256_subs_epu16(a.raw, b.raw)}; }
inline Avx2 only_where(Avx2 a, Avx2 b) { return {_mm256_sign_epi16(a.raw, b.raw)}; }
inline Avx2 equal(Avx2 a, Avx2 b) { return {_mm256_cmpeq_epi16(a.raw, b.raw)}; }
inline Avx2 greater(Avx2 a, Avx2 b) { return {_mm256_cmpgt_epi16(a.raw, b.raw)}; }
inline Avx2 min(Avx2 a, Avx2 b) { return {_mm256_min_epi16(a.raw, b.raw)}; }
inline Avx2 max(Avx2 a, Avx2 b) { return {_mm256_max_epi16(a.raw, b.raw)}; }
template <int bits>
inline Avx2 shift_left(Avx2 a) {
  return {_mm256_slli_epi16(a.raw, bits)};
}
inline Avx2 zip_low(Avx2 a, Avx2 b) { return {_mm256_unpacklo_epi16(a.raw, b.raw)}; }
inline Avx2 zip_high(Avx2 a, Avx2 b) { return {_mm256_unpackhi_epi16(a.raw, b.raw)}; }
template <int steps>
inline Avx2 turn(Avx2 a) {
  return {
      _mm256_shuffle_epi8(a.raw, _mm256_broadcastsi128_si256(load_128(kTurnedBytes[steps - 1])))};
}
template <int steps>
inline Avx2 pass(Avx2 a) {
  return {_mm256_permute4x64_epi64(a.raw, kRotationOfThree<steps>)};
}
inline unsigned lanes_of(Avx2 truth) {
  const __m128i bytes =
      _mm_packs_epi16(_mm256_castsi256_si128(truth.raw), _mm256_extracti128_si256(truth.raw, 1));
  return static_cast<unsigned>(_mm_movemask_epi8(bytes));
}

}  // namespace
}  // namespace sudoku::internal::kernel
