#include "board/platform.hpp"

#ifdef SUDOKU_X86_64

#if defined(__GNUC__) && !defined(__clang__)
// GCC 12 raises these falsely in its own intrinsics (GCC bug 105593).
#pragma GCC diagnostic ignored "-Wuninitialized"
#pragma GCC diagnostic ignored "-Wmaybe-uninitialized"
#endif

#include <immintrin.h>

#include "solve/kernel/run.hpp"
#include "solve/lanes/x86_avx2.hpp"

namespace sudoku::internal::kernel {
namespace {

struct Avx512 {
  static constexpr int kLanes = 32;
  __m512i raw;

  static Avx512 all(Mask value) { return {_mm512_set1_epi16(static_cast<short>(value))}; }
  void store(Mask* lanes) const { _mm512_storeu_si512(lanes, raw); }

  static constexpr auto digits_to_masks = shuffle_digits_to_masks;
  static constexpr auto masks_to_digits = shuffle_masks_to_digits;
};

/// Comparisons give a bit for each lane. It acts as the lane of all ones or all zeros that the
/// kernel expects, and is only widened to one where no masked instruction does the job.
struct Truth {
  __mmask32 bits;
  operator Avx512() const { return {_mm512_movm_epi16(bits)}; }  // NOLINT(*-explicit-*)
};

/// A vector that counts as zero outside these lanes. The instruction that uses it does the masking.
struct Masked {
  Avx512 vector;
  __mmask32 lanes;
  // NOLINTNEXTLINE(*-explicit-*)
  operator Avx512() const { return {_mm512_maskz_mov_epi16(lanes, vector.raw)}; }
};

Avx512 operator&(Avx512 a, Avx512 b) { return {_mm512_and_si512(a.raw, b.raw)}; }
Avx512 operator|(Avx512 a, Avx512 b) { return {_mm512_or_si512(a.raw, b.raw)}; }
Avx512 operator^(Avx512 a, Avx512 b) { return {_mm512_xor_si512(a.raw, b.raw)}; }
Avx512 operator+(Avx512 a, Avx512 b) { return {_mm512_add_epi16(a.raw, b.raw)}; }
Avx512 operator-(Avx512 a, Avx512 b) { return {_mm512_sub_epi16(a.raw, b.raw)}; }
Avx512 and_not(Avx512 a, Avx512 b) { return {_mm512_andnot_si512(b.raw, a.raw)}; }
Avx512 subtract_or_zero(Avx512 a, Avx512 b) { return {_mm512_subs_epu16(a.raw, b.raw)}; }
Masked only_where(Avx512 a, Avx512 b) { return {a, _mm512_test_epi16_mask(b.raw, b.raw)}; }
Avx512 and_not(Avx512 a, Masked b) {
  return {_mm512_mask_mov_epi16(a.raw, b.lanes, and_not(a, b.vector).raw)};
}
Avx512 operator-(Avx512 a, Masked b) {
  return {_mm512_mask_sub_epi16(a.raw, b.lanes, a.raw, b.vector.raw)};
}
Masked where_several(Avx512 a, Avx512 b) {
  return {a, _mm512_test_epi16_mask(b.raw, (b - Avx512::all(1)).raw)};
}
Avx512 max(Avx512 a, Masked b) {
  return {_mm512_mask_max_epi16(a.raw, b.lanes, a.raw, b.vector.raw)};
}
Masked operator&(Avx512 a, Truth b) { return Masked{a, b.bits}; }
Avx512 in_two_of(Avx512 a, Avx512 b, Avx512 c) {
  constexpr int kMajority = 0b1110'1000;
  return {_mm512_ternarylogic_epi32(a.raw, b.raw, c.raw, kMajority)};
}
Truth equal(Avx512 a, Avx512 b) { return {_mm512_cmpeq_epi16_mask(a.raw, b.raw)}; }
Truth greater(Avx512 a, Avx512 b) { return {_mm512_cmpgt_epi16_mask(a.raw, b.raw)}; }
Avx512 min(Avx512 a, Avx512 b) { return {_mm512_min_epi16(a.raw, b.raw)}; }
Avx512 max(Avx512 a, Avx512 b) { return {_mm512_max_epi16(a.raw, b.raw)}; }
template <int bits>
Avx512 shift_left(Avx512 a) {
  return {_mm512_slli_epi16(a.raw, bits)};
}
Avx512 zip_low(Avx512 a, Avx512 b) { return {_mm512_unpacklo_epi16(a.raw, b.raw)}; }
Avx512 zip_high(Avx512 a, Avx512 b) { return {_mm512_unpackhi_epi16(a.raw, b.raw)}; }
unsigned lanes_of(Avx512 truth) { return _mm512_movepi16_mask(truth.raw); }

}  // namespace

void run_avx512(const Workload& work) { run_on<Avx512, Avx2, Avx2>(work); }

}  // namespace sudoku::internal::kernel

#endif
