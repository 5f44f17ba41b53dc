// Pattern: `bases` is the unit that has one place left.
#include "logic/techniques/finders.hpp"

namespace sudoku::internal {
namespace {

Deduction single_in(Unit unit, Technique technique, Candidate single) {
  return {.technique = technique, .placement = single, .pattern = {.bases = mask_of(unit)}};
}

}  // namespace

Found find_last_value(const Search& search) {
  return find_in_changed_units(search, [&](Unit unit) -> Found {
    const CellSet blanks = search.position.blanks() & kUnitSets[unit];
    if (blanks.empty() || has_several(blanks)) return std::nullopt;
    const Cell cell = blanks.first();
    return single_in(unit, Technique::last_value, {cell, search.position.candidates(cell).first()});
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
      return deduction;
    }
    return std::nullopt;
  });
}

Found find_naked_single(const Search& search) {
  const CellSet singles = search.position.cells_with(1);
  if (singles.empty()) return std::nullopt;
  const Cell cell = singles.first();
  return Deduction{.technique = Technique::naked_single,
                   .placement = Candidate{cell, search.position.candidates(cell).first()},
                   .pattern = {.cells = CellSet::of(cell)}};
}

}  // namespace sudoku::internal
