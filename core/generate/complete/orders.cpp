#include "generate/complete/orders.hpp"

#include <bit>
#include <cstddef>

namespace sudoku::internal {
namespace {

constexpr Nine nth_order(std::uint32_t number) {
  Nine order{0, 1, 2, 3, 4, 5, 6, 7, 8};
  std::uint32_t orders_left = kHeads * kTails;
  for (int place = 0; place < kSide; ++place) {
    orders_left /= kSide - place;
    int from = place + static_cast<int>(number / orders_left);
    number %= orders_left;
    const std::uint8_t chosen = order[from];
    for (; from > place; --from) order[from] = order[from - 1];
    order[place] = chosen;
  }
  return order;
}

template <std::size_t kCount>
constexpr std::array<Nine, kCount> orders_in_steps_of(std::uint32_t step) {
  std::array<Nine, kCount> orders{};
  for (std::uint32_t n = 0; n < kCount; ++n) orders[n] = nth_order(n * step);
  return orders;
}

constexpr std::array<Nine, kLineOrderCount> line_orders() {
  std::array<Nine, kLineOrderCount> orders{};
  for (std::uint32_t n = 0; n < kLineOrderCount; ++n) {
    const int second = n < 36 ? 3 : 6;
    for (int k = 0; k < 3; ++k) {
      orders[n][k] = static_cast<std::uint8_t>(k);
      orders[n][3 + k] = static_cast<std::uint8_t>(second + kTripleOrders[n / 6 % 6][k]);
      orders[n][6 + k] = static_cast<std::uint8_t>(9 - second + kTripleOrders[n % 6][k]);
    }
  }
  return orders;
}

// A set bit of `far` sends that place two triples on, a clear bit one. Every triple must send
// equally many far. Counting `far` upwards puts each spread opposite its complement.
constexpr std::array<Nine, kSpreadCount> spreads() {
  std::array<Nine, kSpreadCount> all{};
  int count = 0;
  for (unsigned far = 0; far < 512; ++far) {
    const int sent = std::popcount(far & 07U);
    if (std::popcount(far & 070U) != sent || std::popcount(far & 0700U) != sent) continue;
    std::array<int, 3> next_free{0, 3, 6};
    for (unsigned place = 0; place < kSide; ++place) {
      const unsigned triple = (place / 3 + 1 + ((far >> place) & 1U)) % 3;
      all[count][next_free[triple]++] = static_cast<std::uint8_t>(place);
    }
    ++count;
  }
  return all;
}

}  // namespace

constexpr std::array<Nine, kHeads> kHeadOrders = orders_in_steps_of<kHeads>(kTails);
constexpr std::array<Nine, kTails> kTailOrders = orders_in_steps_of<kTails>(1);
constexpr std::array<Nine, kLineOrderCount> kLineOrders = line_orders();
constexpr std::array<Nine, kSpreadCount> kSpreads = spreads();

Nine digits_led_by(Digit first_digit) {
  Nine digits{first_digit};
  for (int label = 1; label < kSide; ++label) {
    digits[label] = static_cast<Digit>(label < first_digit ? label : label + 1);
  }
  return digits;
}

}  // namespace sudoku::internal
