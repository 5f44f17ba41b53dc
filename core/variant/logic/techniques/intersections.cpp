#include <algorithm>
#include <array>

#include "variant/logic/techniques/finders.hpp"

namespace sudoku::internal::variant::finders {
namespace {

/// A player keeps no more places than these in mind, unless they share a unit.
constexpr int kMostInSight = 4;

Technique name_of_lock(const UnitEntry& base, const UnitEntry& cover) {
  if (base.is_block() && cover.is_line()) return Technique::pointing;
  return base.is_line() && cover.is_block() ? Technique::claiming : Technique::intersection;
}

void try_cover(Search& search, Unit base, Digit digit, SlotMask places, Unit cover) {
  const UnitTable& units = search.units;
  for (const int slot : each_slot(places)) {
    if (!units.holds(cover, units[base].cells[slot])) return;
  }
  for (const int slot : each_slot(search.board.places(cover, digit))) {
    const Cell cell = units[cover].cells[slot];
    if (!units.holds(base, cell)) search.remove(cell, mask_of(digit));
  }
  search.conclude(name_of_lock(units[base], units[cover]), [&] {
    return Confined{base, digit, units.cells_at(base, places), cover};
  });
}

/// Calls visit(house, digit, places) for each digit that has several places in a changed house.
template <typename Visit>
void for_each_open_digit(Search& search, const Visit& visit) {
  for (Unit house = 0; house < search.units.houses(); ++house) {
    if (!search.is_fresh(house)) continue;
    for (const Digit digit : each_digit(search.board.missing(house))) {
      const SlotMask places = search.board.places(house, digit);
      if (!has_at_most<1>(places)) visit(house, digit, places);
    }
  }
}

}  // namespace

void find_locked_digits(Search& search) {
  const UnitTable& units = search.units;
  for_each_open_digit(search, [&](Unit base, Digit digit, SlotMask places) {
    const Cell first = units[base].cells[std::countr_zero(places)];
    const Cell last = units[base].cells[std::bit_width(places) - 1];
    for (const Seat seat : units.seats(first)) {
      if (seat.unit != base && units.holds(seat.unit, last)) {
        try_cover(search, base, digit, places, seat.unit);
      }
    }
  });
}

void find_digits_in_sight(Search& search) {
  if (!search.units.is_irregular()) return;
  for_each_open_digit(search, [&](Unit base, Digit digit, SlotMask places) {
    if (!has_at_most<kMostInSight>(places)) return;
    std::array<Cell, kMostInSight> cells{};
    std::size_t count = 0;
    for (const int slot : each_slot(places)) cells[count++] = search.units[base].cells[slot];
    search.remove_from_peers({cells.data(), count}, digit);
    search.conclude(Technique::intersection, [&] {
      return Confined{base, digit, search.units.cells_at(base, places)};
    });
  });
}

}  // namespace sudoku::internal::variant::finders
