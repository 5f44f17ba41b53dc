#include <algorithm>
#include <array>
#include <iterator>

#include "variant/logic/techniques/finders.hpp"

namespace sudoku::internal::variant::finders {
namespace {

/// A player keeps no more places than these in mind, unless they share a house.
constexpr int kMostInSight = 4;

Technique name_of_lock(const UnitEntry& base, const UnitEntry& cover) {
  if (base.is_block() && cover.is_line()) return Technique::pointing;
  return base.is_line() && cover.is_block() ? Technique::claiming : Technique::intersection;
}

std::vector<Crossing> list_crossings(const UnitTable& units) {
  std::vector<Crossing> crossings;
  std::vector<Crossing> with(units.houses());
  // Rows and columns meet in one cell.
  for (Unit house = units.first_block(); house < units.houses(); ++house) {
    for (Unit other = 0; other < house; ++other) with[other] = {{house, other}, {}};
    SlotMask slot = 1;
    for (const Cell cell : units[house].cells) {
      for (const Seat seat : units.house_seats(cell)) {
        with[seat.unit].slots[0] |= slot;
        with[seat.unit].slots[1] |= seat.slot;
      }
      slot <<= 1U;
    }
    std::copy_if(with.begin(), with.begin() + house, std::back_inserter(crossings),
                 [](const Crossing& each) { return !has_at_most<1>(each.slots[0]); });
  }
  return crossings;
}

/// Whether some digit keeps to the crossing in one of its houses, but not in the other.
bool has_lock(const CandidateBoard& board, const Crossing& crossing) {
  const std::span<const SlotMask> first = board.places(crossing.houses[0]);
  const std::span<const SlotMask> second = board.places(crossing.houses[1]);
  const auto [in_first, in_second] = crossing.slots;
  unsigned is_found = 0;
  for (std::size_t at = 0; at < first.size(); ++at) {
    const unsigned is_inside = (first[at] & in_first) != 0 ? ~0U : 0;
    const unsigned keeps_in_first = (first[at] & ~in_first) == 0 ? ~0U : 0;
    const unsigned keeps_in_second = (second[at] & ~in_second) == 0 ? ~0U : 0;
    is_found |= is_inside & (keeps_in_first ^ keeps_in_second);
  }
  return is_found != 0;
}

void find_locks(Search& search, const Crossing& crossing, int side) {
  const UnitTable& units = search.units;
  const Unit base = crossing.houses[side];
  const Unit cover = crossing.houses[1 - side];
  for (const Digit digit : each_digit(search.board.missing(base))) {
    const SlotMask places = search.board.places(base, digit);
    if ((places & ~crossing.slots[side]) != 0 || has_at_most<1>(places)) continue;
    search.remove(cover, ~crossing.slots[1 - side], digit);
    search.conclude(name_of_lock(units[base], units[cover]), [&] {
      return Confined{base, digit, units.cells_at(base, places), cover};
    });
  }
}

}  // namespace

void find_locked_digits(Search& search) {
  std::vector<Crossing>& crossings = search.memory.crossings;
  if (crossings.empty()) crossings = list_crossings(search.units);
  for (const Crossing& crossing : crossings) {
    if (!search.is_fresh(crossing.houses[0]) && !search.is_fresh(crossing.houses[1])) continue;
    if (!has_lock(search.board, crossing)) continue;
    find_locks(search, crossing, 0);
    find_locks(search, crossing, 1);
  }
}

void find_digits_in_sight(Search& search) {
  const UnitTable& units = search.units;
  if (!units.is_irregular()) return;
  for (Unit base = 0; base < units.houses(); ++base) {
    if (!search.is_fresh(base)) continue;
    for (const Digit digit : each_digit(search.board.missing(base))) {
      const SlotMask places = search.board.places(base, digit);
      if (has_at_most<1>(places) || !has_at_most<kMostInSight>(places)) continue;
      std::array<Cell, kMostInSight> cells{};
      std::size_t count = 0;
      for (const int slot : each_slot(places)) cells[count++] = units[base].cells[slot];
      search.remove_from_peers({cells.data(), count}, digit, base);
      search.conclude(Technique::intersection, [&] {
        return Confined{base, digit, units.cells_at(base, places)};
      });
    }
  }
}

}  // namespace sudoku::internal::variant::finders
