#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>

#include "variant/solve/search/digit_tables.hpp"

namespace sudoku::internal::variant {

/// The open terms of a derived sum. A filter leaves in each the digits that may make up `total`,
/// and returns false if none can.
struct OpenTerms {
  /// With more, a sum seldom rules anything out.
  static constexpr int kMost = 5;
  static constexpr int kMostToBeExact = 3;

  int total;
  int count;
  std::array<DigitMask, 8> digits;
  /// Terms of one run differ.
  std::array<std::uint8_t, 8> runs;

  bool filter(const DigitTables& tables) {
    return count <= kMostToBeExact ? filter_exactly() : filter_by_bounds(tables);
  }

 private:
  bool filter_exactly() {
    if (count == 0) return total == 0;
    if (total < count || total - count >= 64) return false;
    // Bit s of reach[k]: the first k terms can add up to s + k.
    std::array<std::uint64_t, kMostToBeExact> reach{1, digits[0], 0};
    for (DigitMask left = count == 3 ? digits[1] : 0; left != 0; left &= left - 1) {
      reach[2] |= reach[1] * lowest_of(left);
    }
    std::uint64_t wanted = std::uint64_t{1} << (total - count);
    for (int k = count - 1; k > 0; --k) {
      std::uint64_t before = 0;
      DigitMask kept = 0;
      for (DigitMask left = digits[k]; left != 0; left &= left - 1) {
        const std::uint64_t from = wanted >> std::countr_zero(left) & reach[k];
        before |= from;
        kept |= from != 0 ? lowest_of(left) : 0;
      }
      wanted = before;
      digits[k] = kept;
    }
    digits[0] &= static_cast<DigitMask>(wanted);
    return digits[0] != 0;
  }

  // A run is least when each term takes the first free digit from its own lowest on, which adding
  // finds by its carry. The greatest is the least of the mirror images.
  bool filter_by_bounds(const DigitTables& tables) {
    const DigitMask all = (DigitMask{1} << tables.width()) - 1;
    std::array<DigitMask, 8> mirrored;
    std::array<DigitMask, 8> lows{};
    std::array<DigitMask, 8> highs{};
    int above_least = total;
    int below_most = count * (tables.width() + 1) - total;
    const auto next_free = [](DigitMask taken, DigitMask from) {
      return (taken + lowest_of(from)) & ~taken;
    };
    for (int k = 0; k < count; ++k) {
      mirrored[k] = tables.mirrored(digits[k]);
      const DigitMask low = next_free(lows[runs[k]], digits[k]);
      const DigitMask high = next_free(highs[runs[k]], mirrored[k]);
      lows[runs[k]] |= low;
      highs[runs[k]] |= high;
      above_least -= std::countr_zero(low) + 1;
      below_most -= std::countr_zero(high) + 1;
    }
    if (above_least < 0 || below_most < 0) return false;
    const auto within = [&](DigitMask taken, DigitMask from, int slack) {
      const std::uint64_t beyond = next_free(taken, from);
      return static_cast<DigitMask>((beyond << std::min(slack, tables.width())) - 1) & all;
    };
    for (int k = 0; k < count; ++k) {
      digits[k] &= within(lows[runs[k]], digits[k], above_least) &
                   tables.mirrored(within(highs[runs[k]], mirrored[k], below_most));
    }
    return true;
  }
};

}  // namespace sudoku::internal::variant
