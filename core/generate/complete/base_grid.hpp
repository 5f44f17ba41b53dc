#pragma once

#include <array>
#include <cstdint>

#include "board/grid.hpp"
#include "board/random.hpp"
#include "generate/complete/orders.hpp"

namespace sudoku::internal {

/// A complete grid of labels 0 to 8, by row.
using BaseGrid = std::array<Nine, kSide>;

/// Of two opposite spreads, a normal grid has the lower in its second box of a band or stack.
inline constexpr std::uint32_t kNormalSpreads = kSpreadCount / 2;
/// The orders within rows 2 and 3 of boxes 2 and 3.
inline constexpr std::uint32_t kTopBandOrders = 6 * 6 * 6 * 6;

/// Searches for a random grid with the top band that `spread` and `orders` name.
///
/// The grid is normal: box 1 reads 0 to 8, boxes 2 and 4 take normal spreads of it, and row 1 and
/// column 1 list their spreads' labels in the table's order. Relabelling any grid and ordering its
/// last six rows and columns makes it normal in exactly one way.
BaseGrid search_base_grid(std::uint32_t spread, std::uint32_t orders, Random& random);

}  // namespace sudoku::internal
