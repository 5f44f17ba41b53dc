#include "board/platform.hpp"

#ifdef SUDOKU_WASM_SIMD

#include <wasm_simd128.h>

#include "solve/kernel/run.hpp"
#include "solve/lanes/vector_pair.hpp"

namespace sudoku::internal::kernel {
namespace {

v128_t look_up(const std::uint8_t* table, v128_t indices) {
  return wasm_i8x16_swizzle(wasm_v128_load(table), indices);
}

struct Wasm {
  static constexpr int kLanes = 8;
  v128_t raw;

  static Wasm all(Mask value) { return {wasm_u16x8_splat(value)}; }
  static Wasm load(const Mask* lanes) { return {wasm_v128_load(lanes)}; }
  void store(Mask* lanes) const { wasm_v128_store(lanes, raw); }

  static void digits_to_masks(const Digit* digits, Mask* masks) {
    const v128_t low = look_up(kLowByteOfDigit, wasm_v128_load(digits));
    const v128_t high = look_up(kHighByteOfDigit, wasm_v128_load(digits));
    wasm_v128_store(masks, wasm_i8x16_shuffle(low, high, 0, 16, 1, 17, 2, 18, 3, 19, 4, 20, 5, 21,
                                              6, 22, 7, 23));
    wasm_v128_store(masks + 8, wasm_i8x16_shuffle(low, high, 8, 24, 9, 25, 10, 26, 11, 27, 12, 28,
                                                  13, 29, 14, 30, 15, 31));
  }

  static void masks_to_digits(const Mask* masks, Digit* digits) {
    const v128_t run = wasm_u8x16_narrow_i16x8(wasm_v128_load(masks), wasm_v128_load(masks + 8));
    const v128_t low = look_up(kDigitOfLowHalf, wasm_v128_and(run, wasm_u8x16_splat(15)));
    const v128_t high = look_up(kDigitOfHighHalf, wasm_u8x16_shr(run, 4));
    wasm_v128_store(digits, wasm_v128_or(low, high));
  }
};

Wasm operator&(Wasm a, Wasm b) { return {wasm_v128_and(a.raw, b.raw)}; }
Wasm operator|(Wasm a, Wasm b) { return {wasm_v128_or(a.raw, b.raw)}; }
Wasm operator^(Wasm a, Wasm b) { return {wasm_v128_xor(a.raw, b.raw)}; }
Wasm operator+(Wasm a, Wasm b) { return {wasm_i16x8_add(a.raw, b.raw)}; }
Wasm operator-(Wasm a, Wasm b) { return {wasm_i16x8_sub(a.raw, b.raw)}; }
Wasm and_not(Wasm a, Wasm b) { return {wasm_v128_andnot(a.raw, b.raw)}; }
Wasm subtract_or_zero(Wasm a, Wasm b) { return {wasm_u16x8_sub_sat(a.raw, b.raw)}; }
Wasm equal(Wasm a, Wasm b) { return {wasm_i16x8_eq(a.raw, b.raw)}; }
Wasm greater(Wasm a, Wasm b) { return {wasm_i16x8_gt(a.raw, b.raw)}; }
Wasm min(Wasm a, Wasm b) { return {wasm_i16x8_min(a.raw, b.raw)}; }
Wasm max(Wasm a, Wasm b) { return {wasm_i16x8_max(a.raw, b.raw)}; }
template <int bits>
Wasm shift_left(Wasm a) {
  return {wasm_i16x8_shl(a.raw, bits)};
}
Wasm zip_low(Wasm a, Wasm b) {
  return {wasm_i16x8_shuffle(a.raw, b.raw, 0, 8, 1, 9, 2, 10, 3, 11)};
}
Wasm zip_high(Wasm a, Wasm b) {
  return {wasm_i16x8_shuffle(a.raw, b.raw, 4, 12, 5, 13, 6, 14, 7, 15)};
}
template <int steps>
Wasm turn(Wasm a) {
  constexpr int kNext = (steps + 1) % 3;
  constexpr int kLast = (steps + 2) % 3;
  return {
      wasm_i16x8_shuffle(a.raw, a.raw, steps, kNext, kLast, 3, 4 + steps, 4 + kNext, 4 + kLast, 7)};
}
template <int first, int second>
Wasm join_halves(Wasm a, Wasm b) {
  return {wasm_i64x2_shuffle(a.raw, b.raw, first, 2 + second)};
}
unsigned lanes_of(Wasm truth) { return wasm_i16x8_bitmask(truth.raw); }

}  // namespace

void run_wasm(const Workload& work) { run_on<Wasm, VectorPair<Wasm>>(work); }

}  // namespace sudoku::internal::kernel

#endif
