#include "generate/complete/disguise.hpp"

#include <cassert>

#include "board/platform.hpp"

#if defined(SUDOKU_NEON)
#include <arm_neon.h>
#elif defined(SUDOKU_WASM_SIMD)
#include <wasm_simd128.h>
#endif

namespace sudoku::internal {
namespace {

// Also for SSE2, which has no byte shuffle. A "vector" here is its first nine bytes.
struct PlainBytes {
  using Vector = std::array<std::uint8_t, kSide>;

  static const std::uint8_t* load(const std::uint8_t* from) { return from; }
  template <typename Table, typename Places>
  static Vector pick(const Table& table, const Places& places) {
    Vector picked{};
    for (int k = 0; k < kSide; ++k) picked[k] = table[places[k]];
    return picked;
  }
  static void store(const Vector& bytes, std::uint8_t* to) { store_nine(bytes, to); }
  static void store_nine(const Vector& bytes, std::uint8_t* to) {
    for (int k = 0; k < kSide; ++k) to[k] = bytes[k];
  }
};

#if defined(SUDOKU_NEON)
struct NeonBytes {
  static uint8x16_t load(const std::uint8_t* from) { return vld1q_u8(from); }
  static uint8x16_t pick(uint8x16_t table, uint8x16_t places) { return vqtbl1q_u8(table, places); }
  static void store(uint8x16_t bytes, std::uint8_t* to) { vst1q_u8(to, bytes); }
  static void store_nine(uint8x16_t bytes, std::uint8_t* to) {
    vst1_u8(to, vget_low_u8(bytes));
    to[8] = vgetq_lane_u8(bytes, 8);
  }
};
#elif defined(SUDOKU_WASM_SIMD)
struct WasmBytes {
  static v128_t load(const std::uint8_t* from) { return wasm_v128_load(from); }
  static v128_t pick(v128_t table, v128_t places) { return wasm_i8x16_swizzle(table, places); }
  static void store(v128_t bytes, std::uint8_t* to) { wasm_v128_store(to, bytes); }
  static void store_nine(v128_t bytes, std::uint8_t* to) {
    wasm_v128_store64_lane(to, bytes, 0);
    wasm_v128_store8_lane(to + 8, bytes, 8);
  }
};
#endif

auto kernel_for([[maybe_unused]] InstructionSet set) {
#if defined(SUDOKU_X86_64)
  if (includes_avx2(set)) return &apply_disguises_avx2;
#elif defined(SUDOKU_NEON)
  if (set == InstructionSet::neon) return &apply_disguises_with<NeonBytes>;
#elif defined(SUDOKU_WASM_SIMD)
  if (set == InstructionSet::wasm) return &apply_disguises_with<WasmBytes>;
#endif
  return &apply_disguises_with<PlainBytes>;
}

}  // namespace

void apply_disguises(std::span<const Disguise> disguises, Digit first_digit, std::span<Grid> grids,
                     InstructionSet set) {
  assert(disguises.size() == grids.size());
  const Nine digits = digits_led_by(first_digit);
  kernel_for(set)(disguises.data(), disguises.size(), digits.data(),
                  reinterpret_cast<std::uint8_t*>(grids.data()));
}

}  // namespace sudoku::internal
