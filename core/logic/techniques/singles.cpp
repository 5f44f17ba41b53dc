#include "logic/techniques/finders.hpp"

namespace sudoku::internal {
namespace {

Deduction single_in(Unit unit, Technique technique, Candidate single) {
  return {.technique = technique, .placement = single, .reason = Single{unit}};
}

}  // namespace

Found find_last_value(const Search& search) {
  return find_in_changed_units(search, [&](Unit unit) -> Found {
    const CellSet blanks = search.position.blanks() & kUnitSets[unit];
    if (blanks.empty() || has_several(blanks)) return std::nullopt;
    const Cell cell = blanks.first();
    const Digit digit = search.position.candidates(cell).first();
    return search.take(single_in(unit, Technique::last_value, {cell, digit}));
  });
}

Found find_hidden_single(const Search& search) {
  return find_in_changed_units(search, [&](Unit unit) -> Found {
    for (const Digit digit : DigitSet::all()) {
      const Slots places = search.position.places_in(unit, digit);
      if (count_of(places) != 1) continue;
      const Cell cell = kUnitCells[unit][first_of(places)];
      Deduction deduction = single_in(unit, Technique::hidden_single, {cell, digit});
      if (kind_of(unit) != UnitKind::box) deduction.tenths = kHiddenSingleInLineTenths;
      if (Found found = search.take(std::move(deduction))) return found;
    }
    return std::nullopt;
  });
}

Found find_naked_single(const Search& search) {
  for (const Cell cell : search.position.cells_with(1)) {
    const Candidate single{cell, search.position.candidates(cell).first()};
    Deduction deduction{.technique = Technique::naked_single, .placement = single};
    if (Found found = search.take(std::move(deduction))) return found;
  }
  return std::nullopt;
}

}  // namespace sudoku::internal
