#include "variant/logic/techniques/finders.hpp"

namespace sudoku::internal::variant::finders {
namespace {

void place_in(Search& search, Technique technique, Unit unit, SlotMask slot, Digit digit) {
  search.place(search.units[unit].cells[std::countr_zero(slot)], digit);
  search.conclude(technique, [unit] { return Single{unit}; });
}

bool has_lone_place(std::span<const SlotMask> places) {
  SlotMask lone = 0;
  for (const SlotMask each : places) lone |= has_at_most<1>(each) ? each : 0;
  return lone != 0;
}

void find_hidden_singles(Search& search, Unit first, Unit end) {
  for (Unit house = first; house < end; ++house) {
    if (!search.is_fresh(house) || !has_lone_place(search.board.places(house))) continue;
    for (const Digit digit : each_digit(search.board.missing(house))) {
      const SlotMask places = search.board.places(house, digit);
      if (has_exactly<1>(places)) place_in(search, Technique::hidden_single, house, places, digit);
    }
  }
}

}  // namespace

void find_last_values(Search& search) {
  for (Unit house = 0; house < search.units.houses(); ++house) {
    const SlotMask blanks = search.board.blanks(house);
    if (!has_exactly<1>(blanks)) continue;
    place_in(search, Technique::last_value, house, blanks,
             lowest_digit(search.board.missing(house)));
  }
}

void find_cage_remainders(Search& search) {
  for (Unit cage = search.units.houses(); cage < search.units.count(); ++cage) {
    const SlotMask blanks = search.board.blanks(cage);
    const int rest = search.board.rest(cage);
    if (!has_exactly<1>(blanks) || rest < 1 || rest > search.units.size()) continue;
    place_in(search, Technique::cage_remainder, cage, blanks, static_cast<Digit>(rest));
  }
}

void find_singles_in_blocks(Search& search) {
  const Unit first = search.units.first_block();
  find_hidden_singles(search, first, first + search.units.size());
}

void find_singles_in_other_houses(Search& search) {
  const Unit first_block = search.units.first_block();
  find_hidden_singles(search, 0, first_block);
  find_hidden_singles(search, first_block + search.units.size(), search.units.houses());
}

void find_naked_singles(Search& search) {
  const int size = search.units.size();
  for (Unit row = 0; row < size; ++row) {
    if (!search.is_fresh(row)) continue;
    for (const int column : each_slot(search.board.blanks(row))) {
      const Cell cell = row * size + column;
      const DigitMask digits = search.board.candidates(cell);
      if (!has_exactly<1>(digits)) continue;
      search.place(cell, lowest_digit(digits));
      search.conclude(Technique::naked_single, [] { return Single{}; });
    }
  }
}

}  // namespace sudoku::internal::variant::finders
