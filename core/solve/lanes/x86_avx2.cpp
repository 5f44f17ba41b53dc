#include "board/platform.hpp"

#ifdef SUDOKU_X86_64

#include <immintrin.h>

#include "solve/kernel/search.hpp"
#include "solve/lanes/x86_cells.hpp"

namespace sudoku::internal::kernel {
namespace {

struct Avx2 {
  static constexpr int kLanes = 16;
  __m256i raw;

  static Avx2 all(Mask value) { return {_mm256_set1_epi16(static_cast<short>(value))}; }
  static Avx2 load_eight(Frame* const* frames, Cell first) {
    const __m256i low = _mm256_castsi128_si256(load_128(frames[0]->cells + first));
    return {_mm256_inserti128_si256(low, load_128(frames[8]->cells + first), 1)};
  }
  void store_eight(Frame* const* frames, Cell first) const {
    store_128(frames[0]->cells + first, _mm256_castsi256_si128(raw));
    store_128(frames[8]->cells + first, _mm256_extracti128_si256(raw, 1));
  }
  void store(Mask* lanes) const { _mm256_storeu_si256(reinterpret_cast<__m256i*>(lanes), raw); }

  static constexpr auto digits_to_masks = shuffle_digits_to_masks;
  static constexpr auto masks_to_digits = shuffle_masks_to_digits;
};

Avx2 operator&(Avx2 a, Avx2 b) { return {_mm256_and_si256(a.raw, b.raw)}; }
Avx2 operator|(Avx2 a, Avx2 b) { return {_mm256_or_si256(a.raw, b.raw)}; }
Avx2 operator+(Avx2 a, Avx2 b) { return {_mm256_add_epi16(a.raw, b.raw)}; }
Avx2 operator-(Avx2 a, Avx2 b) { return {_mm256_sub_epi16(a.raw, b.raw)}; }
Avx2 and_not(Avx2 a, Avx2 b) { return {_mm256_andnot_si256(b.raw, a.raw)}; }
Avx2 equal(Avx2 a, Avx2 b) { return {_mm256_cmpeq_epi16(a.raw, b.raw)}; }
Avx2 greater(Avx2 a, Avx2 b) { return {_mm256_cmpgt_epi16(a.raw, b.raw)}; }
Avx2 min(Avx2 a, Avx2 b) { return {_mm256_min_epi16(a.raw, b.raw)}; }
Avx2 max(Avx2 a, Avx2 b) { return {_mm256_max_epi16(a.raw, b.raw)}; }
template <int bits>
Avx2 shift_left(Avx2 a) {
  return {_mm256_slli_epi16(a.raw, bits)};
}
Avx2 zip_low(Avx2 a, Avx2 b) { return {_mm256_unpacklo_epi16(a.raw, b.raw)}; }
Avx2 zip_high(Avx2 a, Avx2 b) { return {_mm256_unpackhi_epi16(a.raw, b.raw)}; }
unsigned lanes_of(Avx2 truth) {
  const __m128i bytes =
      _mm_packs_epi16(_mm256_castsi256_si128(truth.raw), _mm256_extracti128_si256(truth.raw, 1));
  return static_cast<unsigned>(_mm_movemask_epi8(bytes));
}

}  // namespace

void run_avx2(const Workload& work) { LaneSearch<Avx2>::run(work); }

}  // namespace sudoku::internal::kernel

#endif
