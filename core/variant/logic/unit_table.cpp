#include "variant/logic/unit_table.hpp"

#include <utility>

#include "variant/board/houses.hpp"

namespace sudoku::internal::variant {

UnitTable::UnitTable(const Rules& rules)
    : size_(rules.size), words_((rules.cells() + 63) / 64), cells_(rules.cells()) {
  for (House& house : houses_of(rules)) {
    units_.push_back({static_cast<UnitEntry::Kind>(house.kind), house.number, least_sum(size_),
                      std::move(house.cells)});
    seat_cells(houses_++);
  }
  for (CellEntry& cell : cells_) cell.house_count = cell.count;
  set_cages(rules.cages);
}

void UnitTable::set_cages(const std::vector<Cage>& cages) {
  for (CellEntry& cell : cells_) {
    cell.count = cell.house_count;
    cell.cage = kNoCage;
  }
  members_.resize(static_cast<std::size_t>(houses_) * words_);
  units_.resize(houses_ + cages.size(), {UnitEntry::Kind::cage});
  for (Unit unit = houses_; unit < count(); ++unit) {
    UnitEntry& entry = units_[unit];
    entry.number = unit - houses_;
    entry.sum = cages[entry.number].sum;
    entry.cells = cages[entry.number].cells;
    seat_cells(unit);
  }
  sight_.assign(cells_.size() * words_, 0);
  for (Cell cell = 0; cell < cells(); ++cell) {
    for (const Seat seat : seats(cell)) {
      for (int word = 0; word < words_; ++word) {
        sight_[cell * words_ + word] |= members_[seat.unit * words_ + word];
      }
    }
  }
}

void UnitTable::seat_cells(Unit unit) {
  members_.resize(members_.size() + words_);
  int slot = 0;
  for (const Cell cell : units_[unit].cells) {
    CellEntry& entry = cells_[cell];
    entry.seats[entry.count++] = {unit, slot_bit(slot++)};
    if (units_[unit].is_cage()) entry.cage = unit;
    members_[unit * words_ + cell / 64] |= std::uint64_t{1} << (cell % 64);
  }
}

Unit UnitTable::unit_holding(Cell one, Cell other) const {
  for (const Seat& seat : house_seats(one)) {
    if (holds(seat.unit, other)) return seat.unit;
  }
  return cells_[one].cage;
}

CellList UnitTable::cells_at(Unit unit, SlotMask slots) const {
  CellList cells;
  for (const int slot : each_slot(slots)) cells.push_back(units_[unit].cells[slot]);
  return cells;
}

}  // namespace sudoku::internal::variant
