#pragma once

#include <bit>
#include <span>
#include <vector>

#include "variant/board/rules.hpp"

namespace sudoku::internal::variant {

/// 0 for kBlank.
constexpr DigitMask mask_of(int digit) { return (DigitMask{1} << digit) >> 1U; }
/// The mask is not empty.
constexpr Digit lowest_digit(DigitMask digits) {
  return static_cast<Digit>(std::countr_zero(digits) + 1);
}

/// Of so many different digits.
constexpr int least_sum(int count) { return count * (count + 1) / 2; }
constexpr int greatest_sum(int count, int size) { return count * (size + 1) - least_sum(count); }

/// Every set of `count` of the `digits` that adds up to `sum`, in the order in which players list
/// them: 1+2+9 before 1+3+8.
std::vector<DigitMask> combinations(int count, int sum, DigitMask digits);

/// Those of them whose digits can be dealt to cells with these candidates, one to each.
std::vector<DigitMask> combinations(std::span<const DigitMask> candidates, int sum);

}  // namespace sudoku::internal::variant
