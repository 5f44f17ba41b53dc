#pragma once

#include <array>
#include <cstdint>

#include "board/cell_set.hpp"
#include "board/grid.hpp"

namespace sudoku::internal {

/// 0 to 8 are the rows, 9 to 17 the columns, 18 to 26 the boxes in reading order.
using Unit = int;
enum class UnitKind : std::uint8_t { row, column, box };

inline constexpr int kUnits = 27;

constexpr Unit unit_of(UnitKind kind, int index) { return static_cast<int>(kind) * kSide + index; }
constexpr UnitKind kind_of(Unit unit) { return static_cast<UnitKind>(unit / kSide); }
/// 0 to 8, among the units of its kind.
constexpr int index_of(Unit unit) { return unit % kSide; }

/// The cell's row, column and box, in that order.
constexpr std::array<Unit, 3> units_of(Cell cell) {
  return {unit_of(UnitKind::row, row_of(cell)), unit_of(UnitKind::column, column_of(cell)),
          unit_of(UnitKind::box, box_of(cell))};
}

/// Each unit's cells, in reading order.
inline constexpr auto kUnitCells = [] {
  std::array<std::array<std::uint8_t, kSide>, kUnits> cells{};
  std::array<int, kUnits> filled{};
  for (Cell cell = 0; cell < kCells; ++cell) {
    for (const Unit unit : units_of(cell)) {
      cells[unit][filled[unit]++] = static_cast<std::uint8_t>(cell);
    }
  }
  return cells;
}();

inline constexpr auto kUnitSets = [] {
  std::array<CellSet, kUnits> sets{};
  for (Cell cell = 0; cell < kCells; ++cell) {
    for (const Unit unit : units_of(cell)) sets[unit].insert(cell);
  }
  return sets;
}();

/// The 20 other cells that share a unit with each cell.
inline constexpr auto kPeers = [] {
  std::array<CellSet, kCells> peers{};
  for (Cell cell = 0; cell < kCells; ++cell) {
    for (const Unit unit : units_of(cell)) peers[cell] |= kUnitSets[unit];
    peers[cell].erase(cell);
  }
  return peers;
}();

/// The orders of 0, 1, 2, lexicographically. Seeds depend on the numbering.
inline constexpr std::array<std::array<std::uint8_t, 3>, 6> kTripleOrders{
    {{0, 1, 2}, {0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}}};

}  // namespace sudoku::internal
