#include "board/platform.hpp"

#ifdef SUDOKU_X86_64

#include <emmintrin.h>

#include "solve/kernel/run.hpp"
#include "solve/lanes/scalar_cells.hpp"
#include "solve/lanes/vector_pair.hpp"

namespace sudoku::internal::kernel {
namespace {

struct Sse2 {
  static constexpr int kLanes = 8;
  __m128i raw;

  static Sse2 all(Mask value) { return {_mm_set1_epi16(static_cast<short>(value))}; }
  static Sse2 load(const Mask* lanes) {
    return {_mm_loadu_si128(reinterpret_cast<const __m128i*>(lanes))};
  }
  void store(Mask* lanes) const { _mm_storeu_si128(reinterpret_cast<__m128i*>(lanes), raw); }

  static constexpr auto digits_to_masks = scalar_digits_to_masks;
  static constexpr auto masks_to_digits = scalar_masks_to_digits;
};

Sse2 operator&(Sse2 a, Sse2 b) { return {_mm_and_si128(a.raw, b.raw)}; }
Sse2 operator|(Sse2 a, Sse2 b) { return {_mm_or_si128(a.raw, b.raw)}; }
Sse2 operator^(Sse2 a, Sse2 b) { return {_mm_xor_si128(a.raw, b.raw)}; }
Sse2 operator+(Sse2 a, Sse2 b) { return {_mm_add_epi16(a.raw, b.raw)}; }
Sse2 operator-(Sse2 a, Sse2 b) { return {_mm_sub_epi16(a.raw, b.raw)}; }
Sse2 and_not(Sse2 a, Sse2 b) { return {_mm_andnot_si128(b.raw, a.raw)}; }
Sse2 subtract_or_zero(Sse2 a, Sse2 b) { return {_mm_subs_epu16(a.raw, b.raw)}; }
Sse2 equal(Sse2 a, Sse2 b) { return {_mm_cmpeq_epi16(a.raw, b.raw)}; }
Sse2 greater(Sse2 a, Sse2 b) { return {_mm_cmpgt_epi16(a.raw, b.raw)}; }
Sse2 min(Sse2 a, Sse2 b) { return {_mm_min_epi16(a.raw, b.raw)}; }
Sse2 max(Sse2 a, Sse2 b) { return {_mm_max_epi16(a.raw, b.raw)}; }
template <int bits>
Sse2 shift_left(Sse2 a) {
  return {_mm_slli_epi16(a.raw, bits)};
}
Sse2 zip_low(Sse2 a, Sse2 b) { return {_mm_unpacklo_epi16(a.raw, b.raw)}; }
Sse2 zip_high(Sse2 a, Sse2 b) { return {_mm_unpackhi_epi16(a.raw, b.raw)}; }
template <int steps>
Sse2 turn(Sse2 a) {
  return {_mm_shufflehi_epi16(_mm_shufflelo_epi16(a.raw, kRotationOfThree<steps>),
                              kRotationOfThree<steps>)};
}
template <int first, int second>
Sse2 join_halves(Sse2 a, Sse2 b) {
  return {_mm_castpd_si128(
      _mm_shuffle_pd(_mm_castsi128_pd(a.raw), _mm_castsi128_pd(b.raw), first + 2 * second))};
}
unsigned lanes_of(Sse2 truth) {
  return static_cast<unsigned>(_mm_movemask_epi8(_mm_packs_epi16(truth.raw, _mm_setzero_si128())));
}

}  // namespace

void run_sse2(const Workload& work) { run_on<Sse2, VectorPair<Sse2>>(work); }

}  // namespace sudoku::internal::kernel

#endif
