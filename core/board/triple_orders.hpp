#pragma once

#include <array>
#include <cstdint>

namespace sudoku::internal {

/// The orders of 0, 1, 2, lexicographically. Seeds depend on the numbering.
inline constexpr std::array<std::array<std::uint8_t, 3>, 6> kTripleOrders{
    {{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}}};

}  // namespace sudoku::internal
