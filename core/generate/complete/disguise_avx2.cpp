#include "board/platform.hpp"

#ifdef SUDOKU_X86_64

#include <immintrin.h>

#include "generate/complete/disguise_kernel.hpp"

namespace sudoku::internal {
namespace {

struct Avx2Bytes {
  static __m128i load(const std::uint8_t* from) {
    return _mm_loadu_si128(reinterpret_cast<const __m128i*>(from));
  }
  static __m128i pick(__m128i table, __m128i places) { return _mm_shuffle_epi8(table, places); }
  static void store(__m128i bytes, std::uint8_t* to) {
    _mm_storeu_si128(reinterpret_cast<__m128i*>(to), bytes);
  }
  static void store_nine(__m128i bytes, std::uint8_t* to) {
    _mm_storel_epi64(reinterpret_cast<__m128i*>(to), bytes);
    to[8] = static_cast<std::uint8_t>(_mm_extract_epi8(bytes, 8));
  }
};

}  // namespace

void apply_disguises_avx2(const Disguise* disguises, std::size_t count, const std::uint8_t* digits,
                          std::uint8_t* cells) {
  apply_disguises_with<Avx2Bytes>(disguises, count, digits, cells);
}

}  // namespace sudoku::internal

#endif
