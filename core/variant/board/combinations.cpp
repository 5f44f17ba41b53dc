#include "variant/board/combinations.hpp"

#include <array>

namespace sudoku::internal::variant {
namespace {

void extend(DigitMask chosen, int count, int sum, DigitMask digits, std::vector<DigitMask>& found) {
  if (count == 1) {
    if (sum > 0 && sum <= kLargestSize && (digits & mask_of(sum)) != 0) {
      found.push_back(chosen | mask_of(sum));
    }
    return;
  }
  if (sum > greatest_sum(count, static_cast<int>(std::bit_width(digits)))) return;
  while (digits != 0) {
    const int digit = lowest_digit(digits);
    if (least_sum(count) + count * (digit - 1) > sum) return;
    digits &= digits - 1;
    extend(chosen | mask_of(digit), count - 1, sum - digit, digits, found);
  }
}

/// Gives each cell a digit of its own, moving earlier cells on to other digits where it must.
class Dealer {
 public:
  Dealer(std::span<const DigitMask> candidates, DigitMask digits)
      : candidates_(candidates), digits_(digits), free_(digits) {}

  bool deals_all() {
    for (int cell = 0; cell < std::ssize(candidates_); ++cell) {
      untried_ = digits_;
      if (!deals_to(cell)) return false;
    }
    return true;
  }

 private:
  bool deals_to(int cell) {
    while (const DigitMask choices = candidates_[cell] & untried_) {
      const bool is_free = (choices & free_) != 0;
      const Digit digit = lowest_digit(is_free ? choices & free_ : choices);
      untried_ &= ~mask_of(digit);
      if (!is_free && !deals_to(holders_[digit])) continue;
      free_ &= ~mask_of(digit);
      holders_[digit] = cell;
      return true;
    }
    return false;
  }

  std::span<const DigitMask> candidates_;
  DigitMask digits_;
  DigitMask free_;
  DigitMask untried_ = 0;
  std::array<int, kLargestSize + 1> holders_{};
};

}  // namespace

std::vector<DigitMask> combinations(int count, int sum, DigitMask digits) {
  std::vector<DigitMask> found;
  if (count > 0) extend(0, count, sum, digits, found);
  return found;
}

std::vector<DigitMask> combinations(std::span<const DigitMask> candidates, int sum) {
  DigitMask any = 0;
  for (const DigitMask digits : candidates) any |= digits;
  std::vector<DigitMask> found = combinations(static_cast<int>(candidates.size()), sum, any);
  std::erase_if(found, [&](DigitMask digits) { return !Dealer(candidates, digits).deals_all(); });
  return found;
}

}  // namespace sudoku::internal::variant
