#include "board/platform.hpp"

#ifndef SUDOKU_WASM_SIMD

#include <algorithm>
#include <array>

#include "solve/kernel/frame.hpp"

// Here each operation is a loop, and forcing them all inline makes code that is slow to compile.
#undef SUDOKU_INLINE
#define SUDOKU_INLINE inline

#include "solve/kernel/run.hpp"
#include "solve/lanes/scalar_cells.hpp"
#include "solve/lanes/vector_pair.hpp"

// Each file here gives the kernel a vector of 16-bit lanes, and builds the kernel with it. The type
// is private to its file, so the linker can never mix one build's code into another.
namespace sudoku::internal::kernel {
namespace {

/// For any compiler, and the definition that the other types follow. A truth value is a lane of
/// all ones or all zeros.
struct Plain {
  static constexpr int kLanes = 8;
  std::array<Mask, kLanes> raw;

  template <typename LaneValue>
  static SUDOKU_INLINE Plain each(LaneValue value) {
    Plain result;
    for (int i = 0; i < kLanes; ++i) result.raw[i] = static_cast<Mask>(value(i));
    return result;
  }

  static SUDOKU_INLINE Plain all(Mask value) {
    return each([&](int) { return value; });
  }
  static Plain load(const Mask* lanes) {
    return each([&](int i) { return lanes[i]; });
  }
  void store(Mask* lanes) const { std::copy(raw.begin(), raw.end(), lanes); }
  std::int16_t with_sign(int i) const { return static_cast<std::int16_t>(raw[i]); }

  static constexpr auto digits_to_masks = scalar_digits_to_masks;
  static constexpr auto masks_to_digits = scalar_masks_to_digits;
};

SUDOKU_INLINE Plain operator&(Plain a, Plain b) {
  return Plain::each([&](int i) { return a.raw[i] & b.raw[i]; });
}
SUDOKU_INLINE Plain operator|(Plain a, Plain b) {
  return Plain::each([&](int i) { return a.raw[i] | b.raw[i]; });
}
SUDOKU_INLINE Plain operator^(Plain a, Plain b) {
  return Plain::each([&](int i) { return a.raw[i] ^ b.raw[i]; });
}
SUDOKU_INLINE Plain operator+(Plain a, Plain b) {
  return Plain::each([&](int i) { return a.raw[i] + b.raw[i]; });
}
SUDOKU_INLINE Plain operator-(Plain a, Plain b) {
  return Plain::each([&](int i) { return a.raw[i] - b.raw[i]; });
}
SUDOKU_INLINE Plain and_not(Plain a, Plain b) {
  return Plain::each([&](int i) { return a.raw[i] & ~b.raw[i]; });
}
SUDOKU_INLINE Plain subtract_or_zero(Plain a, Plain b) {
  return Plain::each([&](int i) { return std::max(a.raw[i], b.raw[i]) - b.raw[i]; });
}
SUDOKU_INLINE Plain equal(Plain a, Plain b) {
  return Plain::each([&](int i) { return a.raw[i] == b.raw[i] ? -1 : 0; });
}
SUDOKU_INLINE Plain greater(Plain a, Plain b) {
  return Plain::each([&](int i) { return a.with_sign(i) > b.with_sign(i) ? -1 : 0; });
}
SUDOKU_INLINE Plain min(Plain a, Plain b) {
  return Plain::each([&](int i) { return std::min(a.with_sign(i), b.with_sign(i)); });
}
SUDOKU_INLINE Plain max(Plain a, Plain b) {
  return Plain::each([&](int i) { return std::max(a.with_sign(i), b.with_sign(i)); });
}
template <int bits>
SUDOKU_INLINE Plain shift_left(Plain a) {
  return Plain::each([&](int i) { return a.raw[i] << bits; });
}
/// a0 b0 a1 b1 a2 b2 a3 b3, within each eight lanes.
SUDOKU_INLINE Plain zip_low(Plain a, Plain b) {
  return Plain::each([&](int i) { return (i % 2 == 0 ? a : b).raw[i / 2]; });
}
SUDOKU_INLINE Plain zip_high(Plain a, Plain b) {
  return Plain::each([&](int i) { return (i % 2 == 0 ? a : b).raw[4 + i / 2]; });
}
/// Rotates the first three of each four lanes.
template <int steps>
SUDOKU_INLINE Plain turn(Plain a) {
  return Plain::each(
      [&](int i) { return a.raw[i % 4 == 3 ? i : i / 4 * 4 + (i % 4 + steps) % 3]; });
}
template <int first, int second>
SUDOKU_INLINE Plain join_halves(Plain a, Plain b) {
  return Plain::each(
      [&](int i) { return i < 4 ? a.raw[4 * first + i] : b.raw[4 * second + i - 4]; });
}
/// Bit k is set if lane k is true.
unsigned lanes_of(Plain truth) {
  unsigned lanes = 0;
  for (int i = 0; i < Plain::kLanes; ++i) lanes |= (truth.raw[i] & 1U) << i;
  return lanes;
}

}  // namespace

void run_plain(const Workload& work) { run_on<Plain, VectorPair<Plain>>(work); }

}  // namespace sudoku::internal::kernel

#endif
