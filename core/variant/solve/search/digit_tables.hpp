#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>
#include <vector>

#include "board/random.hpp"
#include "variant/board/rules.hpp"

namespace sudoku::internal::variant {

constexpr bool is_one_or_none(DigitMask digits) { return (digits & (digits - 1)) == 0; }
constexpr DigitMask lowest_of(DigitMask digits) { return digits & (0 - digits); }
/// std::popcount is a call on processors that may lack the instruction.
constexpr int count_digits(DigitMask digits) {
  digits -= digits >> 1U & 0x55555555U;
  digits = (digits & 0x33333333U) + (digits >> 2U & 0x33333333U);
  return static_cast<int>(((digits + (digits >> 4U)) & 0x0F0F0F0FU) * 0x01010101U >> 24U);
}

inline DigitMask one_at_random(DigitMask digits, Random& random) {
  for (auto skip = random.below(count_digits(digits)); skip > 0; --skip) digits &= digits - 1;
  return lowest_of(digits);
}

/// Facts about every set of the digits from 1 to width(), for boards with cages.
class DigitTables {
 public:
  /// Eight sets, to be worked on at once. Those that only fill it up are empty.
  struct alignas(16) Block {
    std::array<std::uint16_t, 8> sets;
  };

  /// Shared, and wide enough for the size.
  static const DigitTables& for_size(int size);

  int width() const { return width_; }
  int sum(DigitMask digits) const { return facts_[digits].sum; }
  int count(DigitMask digits) const { return facts_[digits].count; }
  /// Each digit d as width() + 1 - d.
  DigitMask mirrored(DigitMask digits) const { return facts_[digits].mirrored; }

  /// The sets of `count` digits with this sum, which may be any number, in ascending order.
  std::span<const Block> combinations(int count, int sum) const {
    if (sum < 0 || sum >= sums_) return {};
    const int key = count * sums_ + sum;
    return {blocks_.data() + starts_[key], blocks_.data() + starts_[key + 1]};
  }

 private:
  struct Facts {
    std::uint16_t mirrored = 0;
    std::uint8_t sum = 0;
    std::uint8_t count = 0;
  };

  explicit DigitTables(int width);

  int width_;
  int sums_;
  std::vector<Facts> facts_;
  std::vector<int> starts_;
  std::vector<Block> blocks_;
};

}  // namespace sudoku::internal::variant
