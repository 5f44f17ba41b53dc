#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "board/units.hpp"
#include "variant/logic/bits.hpp"

namespace sudoku::internal::variant {

/// A house or a cage: cells whose digits differ.
struct UnitEntry {
  /// It begins as House::Kind and UnitKind do.
  enum class Kind : std::uint8_t { row, column, box, region, diagonal, window, cage };

  Kind kind = Kind::row;
  int number = 0;  // among those of its kind
  int sum = 0;
  CellList cells{};

  bool is_line() const { return kind <= Kind::column; }
  bool is_block() const { return kind == Kind::box || kind == Kind::region; }
  bool is_cage() const { return kind == Kind::cage; }
};

/// Public, in JSON and in the C++ header.
constexpr std::string_view id_of(UnitEntry::Kind kind) {
  return std::array{
      "row", "column", "box", "region", "diagonal", "window", "cage"}[static_cast<int>(kind)];
}

/// Where a cell sits in one of its units.
struct Seat {
  Unit unit = 0;
  SlotMask slot = 0;
};

/// The units of some rules. Here a Unit counts through houses_of, and then through the cages.
class UnitTable {
 public:
  explicit UnitTable(const Rules& rules);

  void set_cages(const std::vector<Cage>& cages);

  int size() const { return size_; }
  int cells() const { return size_ * size_; }
  int houses() const { return houses_; }
  int count() const { return static_cast<int>(units_.size()); }
  const UnitEntry& operator[](Unit unit) const { return units_[unit]; }

  bool has_cages() const { return count() > houses_; }
  bool has_regions() const { return units_[first_block()].kind == UnitEntry::Kind::region; }
  /// Whether there is more to it than rows, columns and boxes.
  bool is_irregular() const { return has_regions() || count() > 3 * size_; }
  Unit first_block() const { return 2 * size_; }

  /// In the order of the units.
  std::span<const Seat> seats(Cell cell) const {
    return {cells_[cell].seats.data(), cells_[cell].count};
  }
  std::span<const Seat> house_seats(Cell cell) const {
    return {cells_[cell].seats.data(), cells_[cell].house_count};
  }
  std::optional<Unit> cage_of(Cell cell) const {
    return cells_[cell].cage == kNoCage ? std::nullopt : std::optional(cells_[cell].cage);
  }

  /// Whether two cells share a unit. A cell does with itself.
  bool share_unit(Cell one, Cell other) const {
    return (sight_[one * words_ + other / 64] >> (other % 64) & 1U) != 0;
  }
  bool sees(Cell one, Cell other) const { return one != other && share_unit(one, other); }
  bool holds(Unit unit, Cell cell) const {
    return (members_[unit * words_ + cell / 64] >> (cell % 64) & 1U) != 0;
  }
  /// Visits the cells outside `unit` that share a unit with each of `cells`.
  template <typename Visit>
  void for_each_in_sight(std::span<const Cell> cells, std::optional<Unit> unit,
                         const Visit& visit) const {
    for (int word = 0; word < words_; ++word) {
      std::uint64_t seen = ~(unit ? members_[*unit * words_ + word] : 0);
      for (const Cell cell : cells) seen &= sight_[cell * words_ + word];
      for (; seen != 0; seen &= seen - 1) visit(word * 64 + std::countr_zero(seen));
    }
  }
  /// The first unit of two cells that see each other.
  Unit unit_holding(Cell one, Cell other) const;

  CellList cells_at(Unit unit, SlotMask slots) const;

 private:
  static constexpr Unit kNoCage = -1;

  struct CellEntry {
    std::array<Seat, 7> seats{};  // two of them for diagonals
    Unit cage = kNoCage;
    std::uint8_t house_count = 0;
    std::uint8_t count = 0;
  };

  void seat_cells(Unit unit);

  int size_;
  int words_;  // in a set of cells
  int houses_ = 0;
  std::vector<UnitEntry> units_;
  std::vector<CellEntry> cells_;
  // A set of cells for each unit, and for each cell those of all its units.
  std::vector<std::uint64_t> members_;
  std::vector<std::uint64_t> sight_;
};

}  // namespace sudoku::internal::variant
