#pragma once

#include <array>
#include <cstdint>

#include "board/grid.hpp"
#include "board/units.hpp"

// Numbered orders of nine things. Seeds depend on the numbering, so it is fixed for good.
namespace sudoku::internal {

/// Nine values from 0 to 8, padded to the width of a vector.
using Nine = std::array<std::uint8_t, 16>;

// Place k of the n-th order of 0 to 8, lexicographically, holds
// kHeadOrders[n / kTails][kTailOrders[n % kTails][k]]. The first kRelabellings start with 0.
inline constexpr std::uint32_t kHeads = 9 * 8 * 7;
inline constexpr std::uint32_t kTails = 6 * 5 * 4 * 3 * 2;
inline constexpr std::uint32_t kRelabellings = kHeads * kTails / kSide;
/// The orders whose last six ascend.
extern const std::array<Nine, kHeads> kHeadOrders;
/// The orders that start 0, 1, 2.
extern const std::array<Nine, kTails> kTailOrders;

inline constexpr std::uint32_t kLineOrderCount = 2 * 6 * 6;
/// The orders of rows (or columns) that keep a grid valid and the first three in place.
extern const std::array<Nine, kLineOrderCount> kLineOrders;

inline constexpr std::uint32_t kSpreadCount = 56;
/// The ways to deal three triples (places 0-2, 3-5, 6-8) into three new ones so that nothing stays
/// in its triple, as digits change rows from one box of a band to the next. An entry lists the old
/// places. Given spread s for the second box, the third must take kSpreads[other_spread(s)].
extern const std::array<Nine, kSpreadCount> kSpreads;

constexpr std::uint32_t other_spread(std::uint32_t spread) { return kSpreadCount - 1 - spread; }

/// Label 0 stands for `first_digit`, and 1 to 8 for the other digits in ascending order.
Nine digits_led_by(Digit first_digit);

}  // namespace sudoku::internal
