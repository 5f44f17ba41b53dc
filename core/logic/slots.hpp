#pragma once

#include <array>
#include <bit>
#include <cstdint>

#include "board/units.hpp"

namespace sudoku::internal {

/// Nine bits: the cells of a unit in reading order, the digits, or the rows or columns.
using Slots = unsigned;
using SlotTable = std::array<std::uint16_t, kSide>;

inline constexpr Slots kAllSlots = 0x1FF;

// A table, because baseline x86-64 has no instruction that counts bits.
inline constexpr auto kSlotCounts = [] {
  std::array<std::uint8_t, kAllSlots + 1> counts{};
  for (Slots slots = 1; slots <= kAllSlots; ++slots) {
    counts[slots] = static_cast<std::uint8_t>(counts[slots >> 1U] + (slots & 1U));
  }
  return counts;
}();

constexpr int count_of(Slots slots) { return kSlotCounts[slots]; }
constexpr int first_of(Slots slots) { return std::countr_zero(slots); }

/// Bit u stands for unit u.
using UnitMask = std::uint32_t;

constexpr UnitMask mask_of(Unit unit) { return UnitMask{1} << unit; }
constexpr UnitMask mask_of(UnitKind kind, Slots indices) { return indices << unit_of(kind, 0); }

constexpr CellSet cells_of(UnitMask units) {
  CellSet cells;
  for (; units != 0; units &= units - 1) cells |= kUnitSets[first_of(units)];
  return cells;
}

/// Columns for rows, and rows for columns.
constexpr UnitKind across(UnitKind lines) {
  return lines == UnitKind::row ? UnitKind::column : UnitKind::row;
}

/// Where a cell sits in its box, its row and its column, in that order.
struct Seats {
  std::array<std::uint8_t, 3> units;
  std::array<std::uint16_t, 3> slots;
  UnitMask unit_mask;
};

inline constexpr auto kSeats = [] {
  std::array<Seats, kCells> seats{};
  for (Unit unit = 0; unit < kUnits; ++unit) {
    const int rank = (static_cast<int>(kind_of(unit)) + 1) % 3;
    for (int slot = 0; slot < kSide; ++slot) {
      Seats& seat = seats[kUnitCells[unit][slot]];
      seat.units[rank] = static_cast<std::uint8_t>(unit);
      seat.slots[rank] = static_cast<std::uint16_t>(1U << slot);
      seat.unit_mask |= mask_of(unit);
    }
  }
  return seats;
}();

constexpr CellSet cells_at(Unit unit, Slots slots) {
  CellSet cells;
  for (; slots != 0; slots &= slots - 1) cells.insert(kUnitCells[unit][first_of(slots)]);
  return cells;
}

constexpr Slots slots_in(Unit unit, CellSet cells) {
  Slots slots = 0;
  for (int slot = 0; slot < kSide; ++slot) {
    if (cells.contains(kUnitCells[unit][slot])) slots |= 1U << slot;
  }
  return slots;
}

constexpr bool has_several(CellSet cells) { return !cells.empty() && !(++cells).empty(); }

/// A unit that has all of `cells`, a line if possible. There must be one.
constexpr Unit unit_holding(CellSet cells) {
  UnitMask shared = ~UnitMask{0};
  for (const Cell cell : cells) shared &= kSeats[cell].unit_mask;
  return first_of(shared);
}

/// The cells that see every one of `cells`.
constexpr CellSet common_peers(CellSet cells) {
  CellSet peers = CellSet::all();
  for (const Cell cell : cells) peers &= kPeers[cell];
  return peers;
}

/// The cells that see at least one of `cells`.
constexpr CellSet any_peers(CellSet cells) {
  CellSet peers;
  for (const Cell cell : cells) peers |= kPeers[cell];
  return peers;
}

}  // namespace sudoku::internal
