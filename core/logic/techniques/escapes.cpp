#include "logic/techniques/escapes.hpp"

#include "logic/techniques/locked_sets.hpp"

namespace sudoku::internal {
namespace {

void keep_only_extras_and(DigitSet kept, const CandidateGrid& position, Deduction& deduction) {
  const CandidateSet& extras = deduction.pattern.keys;
  for (const Cell cell : extras.cells()) {
    for (const Digit digit : position.candidates(cell) - extras.digits_in(cell) - kept) {
      deduction.removals.insert({cell, digit});
    }
  }
}

}  // namespace

std::vector<Unit> shared_units(CellSet cells) {
  std::vector<Unit> units;
  for (const Unit unit : kSeats[cells.first()].units) {
    if ((cells - kUnitSets[unit]).empty()) units.push_back(unit);
  }
  return units;
}

Deduction escape_by_one_cell(const CandidateGrid& position, Deduction deduction) {
  deduction.pattern.escape = Escape::one_cell;
  keep_only_extras_and({}, position, deduction);
  return deduction;
}

Found escape_by_one_digit(const CandidateGrid& position, Deduction deduction) {
  const CandidateSet& extras = deduction.pattern.keys;
  deduction.pattern.escape = Escape::one_digit;
  deduction.removals = {position, common_peers(extras.cells()), extras.digits()};
  if (deduction.removals.empty()) return std::nullopt;
  return deduction;
}

Found escape_by_naked_set(const CandidateGrid& position, Deduction deduction, Unit unit, int size,
                          DigitSet given) {
  Pattern& pattern = deduction.pattern;
  const Slots extra_digits = pattern.keys.digits().bits();
  const Slots extra_cells = slots_in(unit, pattern.keys.cells());
  const SlotTable table = position.candidates_in(unit);
  const auto others = [&](LockedSet set) { return kAllSlots & ~set.entries & ~extra_cells; };
  const auto found =
      find_set(table, {size - 1, size, given.bits(), extra_cells}, [&](LockedSet set) {
        return (extra_digits & ~set.covered) == 0 &&
               (covered_by(table, others(set)) & set.covered) != 0;
      });
  if (!found) return std::nullopt;
  pattern.escape = Escape::naked_set;
  pattern.bases = mask_of(unit);
  pattern.helper_cells = cells_at(unit, found->entries);
  pattern.helper_digits = DigitSet::from_bits(found->covered);
  deduction.removals = {position, cells_at(unit, others(*found)), pattern.helper_digits};
  deduction.tenths += size - 1;
  return deduction;
}

Deduction escape_by_locked_digit(const CandidateGrid& position, Deduction deduction, Unit unit,
                                 Digit locked) {
  Pattern& pattern = deduction.pattern;
  pattern.escape = Escape::locked_digit;
  pattern.bases = mask_of(unit);
  pattern.helper_cells = pattern.keys.cells();
  pattern.helper_digits = DigitSet::of(locked);
  keep_only_extras_and(pattern.helper_digits, position, deduction);
  return deduction;
}

}  // namespace sudoku::internal
