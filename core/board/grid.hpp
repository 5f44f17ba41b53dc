#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

namespace sudoku::internal {

/// 1 to 9, or kBlank.
using Digit = std::uint8_t;
/// 0 to 80, in reading order.
using Cell = int;

inline constexpr Digit kBlank = 0;
inline constexpr int kSide = 9;
inline constexpr int kCells = 81;

/// Every byte is 0 to 9. Front ends check that once, and the core relies on it.
using Grid = std::array<Digit, kCells>;
static_assert(sizeof(Grid) == kCells, "batches of grids are handled as packed bytes");

constexpr int row_of(Cell cell) { return cell / kSide; }
constexpr int column_of(Cell cell) { return cell % kSide; }
constexpr int box_of(Cell cell) { return cell / 27 * 3 + cell % kSide / 3; }
constexpr Cell cell_at(int row, int column) { return row * kSide + column; }

int count_givens(const Grid& grid);

/// 81 characters, with '.' for a blank.
std::string to_line(const Grid& grid);
/// Accepts exactly 81 of "0123456789."; people's input goes through the reader in core/text.
std::optional<Grid> from_line(std::string_view line);

}  // namespace sudoku::internal
