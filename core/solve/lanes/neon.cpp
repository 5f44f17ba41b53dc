#include "board/platform.hpp"

#ifdef SUDOKU_NEON

#include <arm_neon.h>

#include "solve/kernel/run.hpp"
#include "solve/lanes/vector_pair.hpp"

namespace sudoku::internal::kernel {
namespace {

uint8x16_t look_up(const std::uint8_t* table, uint8x16_t indices) {
  return vqtbl1q_u8(vld1q_u8(table), indices);
}

struct Neon {
  static constexpr int kLanes = 8;
  uint16x8_t raw;

  static Neon all(Mask value) { return {vdupq_n_u16(value)}; }
  static Neon load(const Mask* lanes) { return {vld1q_u16(lanes)}; }
  void store(Mask* lanes) const { vst1q_u16(lanes, raw); }
  int16x8_t with_sign() const { return vreinterpretq_s16_u16(raw); }

  static void digits_to_masks(const Digit* digits, Mask* masks) {
    const uint8x16_t low = look_up(kLowByteOfDigit, vld1q_u8(digits));
    const uint8x16_t high = look_up(kHighByteOfDigit, vld1q_u8(digits));
    vst1q_u16(masks, vreinterpretq_u16_u8(vzip1q_u8(low, high)));
    vst1q_u16(masks + 8, vreinterpretq_u16_u8(vzip2q_u8(low, high)));
  }

  static void masks_to_digits(const Mask* masks, Digit* digits) {
    const uint8x16_t run =
        vcombine_u8(vqmovn_u16(vld1q_u16(masks)), vqmovn_u16(vld1q_u16(masks + 8)));
    vst1q_u8(digits, vorrq_u8(look_up(kDigitOfLowHalf, vandq_u8(run, vdupq_n_u8(15))),
                              look_up(kDigitOfHighHalf, vshrq_n_u8(run, 4))));
  }
};

Neon operator&(Neon a, Neon b) { return {vandq_u16(a.raw, b.raw)}; }
Neon operator|(Neon a, Neon b) { return {vorrq_u16(a.raw, b.raw)}; }
Neon operator^(Neon a, Neon b) { return {veorq_u16(a.raw, b.raw)}; }
Neon operator+(Neon a, Neon b) { return {vaddq_u16(a.raw, b.raw)}; }
Neon operator-(Neon a, Neon b) { return {vsubq_u16(a.raw, b.raw)}; }
Neon and_not(Neon a, Neon b) { return {vbicq_u16(a.raw, b.raw)}; }
Neon subtract_or_zero(Neon a, Neon b) { return {vqsubq_u16(a.raw, b.raw)}; }
Neon equal(Neon a, Neon b) { return {vceqq_u16(a.raw, b.raw)}; }
Neon greater(Neon a, Neon b) { return {vcgtq_s16(a.with_sign(), b.with_sign())}; }
Neon min(Neon a, Neon b) {
  return {vreinterpretq_u16_s16(vminq_s16(a.with_sign(), b.with_sign()))};
}
Neon max(Neon a, Neon b) {
  return {vreinterpretq_u16_s16(vmaxq_s16(a.with_sign(), b.with_sign()))};
}
template <int bits>
Neon shift_left(Neon a) {
  return {vshlq_n_u16(a.raw, bits)};
}
Neon zip_low(Neon a, Neon b) { return {vzip1q_u16(a.raw, b.raw)}; }
Neon zip_high(Neon a, Neon b) { return {vzip2q_u16(a.raw, b.raw)}; }
template <int steps>
Neon turn(Neon a) {
  return {vreinterpretq_u16_u8(
      vqtbl1q_u8(vreinterpretq_u8_u16(a.raw), vld1q_u8(kTurnedBytes[steps - 1])))};
}
template <int first, int second>
Neon join_halves(Neon a, Neon b) {
  return {vcombine_u16(first == 0 ? vget_low_u16(a.raw) : vget_high_u16(a.raw),
                       second == 0 ? vget_low_u16(b.raw) : vget_high_u16(b.raw))};
}
unsigned lanes_of(Neon truth) {
  static constexpr Mask kLaneBits[8] = {1, 2, 4, 8, 16, 32, 64, 128};
  return vaddvq_u16(vandq_u16(truth.raw, vld1q_u16(kLaneBits)));
}

}  // namespace

void run_neon(const Workload& work) { run_on<Neon, VectorPair<Neon>>(work); }

}  // namespace sudoku::internal::kernel

#endif
