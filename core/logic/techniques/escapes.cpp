#include "logic/techniques/escapes.hpp"

#include "logic/techniques/locked_sets.hpp"

namespace sudoku::internal {
namespace {

void keep_only_extras_and(DigitSet kept, const CandidateGrid& position, Deduction& deduction) {
  const CandidateSet& extras = deadly_of(deduction).extras;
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
  deadly_of(deduction).escape = Escape::one_cell;
  keep_only_extras_and({}, position, deduction);
  return deduction;
}

Found escape_by_one_digit(const CandidateGrid& position, Deduction deduction) {
  const CandidateSet& extras = deadly_of(deduction).extras;
  deadly_of(deduction).escape = Escape::one_digit;
  deduction.removals = {position, common_peers(extras.cells()), extras.digits()};
  if (deduction.removals.empty()) return std::nullopt;
  return deduction;
}

Found escape_by_naked_set(const CandidateGrid& position, Deduction deduction, Unit unit, int size,
                          DigitSet given) {
  DeadlyPattern& pattern = deadly_of(deduction);
  const Slots extra_digits = pattern.extras.digits().bits();
  const Slots extra_cells = slots_in(unit, pattern.extras.cells());
  const SlotTable table = position.candidates_in(unit);
  const auto others = [&](LockedSet set) { return kAllSlots & ~set.entries & ~extra_cells; };
  const auto found =
      find_set(table, {size - 1, size, given.bits(), extra_cells}, [&](LockedSet set) {
        return (extra_digits & ~set.covered) == 0 &&
               (covered_by(table, others(set)) & set.covered) != 0;
      });
  if (!found) return std::nullopt;
  pattern.escape = Escape::naked_set;
  pattern.helper = {unit, cells_at(unit, found->entries), DigitSet::from_bits(found->covered)};
  deduction.removals = {position, cells_at(unit, others(*found)), pattern.helper->digits};
  deduction.tenths += size - 1;
  return deduction;
}

Deduction escape_by_locked_digit(const CandidateGrid& position, Deduction deduction, Unit unit,
                                 Digit locked) {
  DeadlyPattern& pattern = deadly_of(deduction);
  pattern.escape = Escape::locked_digit;
  pattern.helper = {unit, pattern.extras.cells(), DigitSet::of(locked)};
  keep_only_extras_and(pattern.helper->digits, position, deduction);
  return deduction;
}

}  // namespace sudoku::internal
