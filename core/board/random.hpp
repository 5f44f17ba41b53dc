#pragma once

#include <cassert>
#include <cstdint>
#include <iterator>
#include <utility>

namespace sudoku::internal {

/// A bijection on 64 bits in which every input bit affects every output bit (SplitMix64's).
constexpr std::uint64_t scramble(std::uint64_t value) {
  value = (value ^ (value >> 30U)) * 0xBF58476D1CE4E5B9;
  value = (value ^ (value >> 27U)) * 0x94D049BB133111EB;
  return value ^ (value >> 31U);
}

/// Our own generator and shuffle, because the standard library's differ between platforms.
/// Users keep seeds, so the sequence is fixed for good.
class Random {
 public:
  /// Each (seed, stream) pair gives an unrelated sequence.
  constexpr explicit Random(std::uint64_t seed, std::uint64_t stream = 0)
      : state_(scramble(scramble(seed + kStep) ^ stream)) {}

  constexpr std::uint64_t next() { return scramble(state_ += kStep); }

  /// 0 to bound - 1. The bias is below bound / 2^32.
  constexpr std::uint32_t below(std::uint32_t bound) {
    assert(bound > 0);
    return static_cast<std::uint32_t>(((next() >> 32U) * bound) >> 32U);
  }

  template <typename Range>
  constexpr void shuffle(Range& items) {
    for (auto left = static_cast<std::uint32_t>(std::size(items)); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }

 private:
  static constexpr std::uint64_t kStep = 0x9E3779B97F4A7C15;
  std::uint64_t state_;
};

}  // namespace sudoku::internal
