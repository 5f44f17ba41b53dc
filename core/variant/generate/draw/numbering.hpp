#pragma once

#include <cstdint>
#include <span>

#include "board/random.hpp"
#include "variant/board/rules.hpp"

// Grids differ if their first rows do, so a grid's number is written into its first row.
namespace sudoku::internal::variant {

/// The orders of so many things; if there are more than 32 bits hold, of the first few.
constexpr std::uint64_t count_orders(int things) {
  std::uint64_t orders = 1;
  for (; things > 1 && orders * things <= UINT32_MAX; --things) orders *= things;
  return orders;
}

/// A bijection on the numbers below `count`, which is within 32 bits and has only small factors.
constexpr std::uint64_t scattered(std::uint64_t number, std::uint64_t count, std::uint64_t seed) {
  constexpr std::uint64_t kPrime = 2'654'435'761;
  return (number % count * kPrime + scramble(seed) % count) % count;
}

/// Puts the digits in the order that has this number modulo count_orders. Returns the quotient.
inline std::uint64_t put_in_order(std::span<Digit> digits, std::uint64_t number, Random& random) {
  for (auto orders = count_orders(static_cast<int>(digits.size())); orders > 1;) {
    std::swap(digits[0], digits[number % digits.size()]);
    number /= digits.size();
    orders /= digits.size();
    digits = digits.subspan(1);
  }
  random.shuffle(digits);
  return number;
}

inline void rename_digits(Digits& grid, std::span<const Digit> first_row) {
  std::array<Digit, kLargestSize + 1> names{};
  for (std::size_t k = 0; k < first_row.size(); ++k) names[grid[k]] = first_row[k];
  for (Digit& digit : grid) digit = names[digit];
}

}  // namespace sudoku::internal::variant
