#include "board/platform.hpp"

#ifndef SUDOKU_WASM_SIMD

#include <algorithm>
#include <array>

#include "solve/kernel/search.hpp"
#include "solve/lanes/scalar_cells.hpp"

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
  /// Eight cells of frames[0]. A wider vector takes its next eight lanes from frames[8].
  static Plain load_eight(Frame* const* frames, Cell first) {
    return each([&](int i) { return frames[0]->cells[first + i]; });
  }
  void store_eight(Frame* const* frames, Cell first) const { store(frames[0]->cells + first); }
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
SUDOKU_INLINE Plain operator+(Plain a, Plain b) {
  return Plain::each([&](int i) { return a.raw[i] + b.raw[i]; });
}
SUDOKU_INLINE Plain operator-(Plain a, Plain b) {
  return Plain::each([&](int i) { return a.raw[i] - b.raw[i]; });
}
SUDOKU_INLINE Plain and_not(Plain a, Plain b) {
  return Plain::each([&](int i) { return a.raw[i] & ~b.raw[i]; });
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
/// Bit k is set if lane k is true.
unsigned lanes_of(Plain truth) {
  unsigned lanes = 0;
  for (int i = 0; i < Plain::kLanes; ++i) lanes |= (truth.raw[i] & 1U) << i;
  return lanes;
}

}  // namespace

void run_plain(const Workload& work) { LaneSearch<Plain>::run(work); }

}  // namespace sudoku::internal::kernel

#endif
