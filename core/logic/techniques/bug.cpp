// The bivalue universal grave: but for a few extra candidates, every blank has two candidates and
// every digit has two places in each unit.
#include "logic/techniques/escapes.hpp"

namespace sudoku::internal {
namespace {

constexpr int kLargestBugSet = 6;

/// A digit with over two places in a unit is an extra of the one `crowded` cell among them. If
/// only one digit is ever too many, it is an extra of all such cells.
CandidateSet guess_extras(const CandidateGrid& position, CellSet crowded) {
  CandidateSet certain;
  CandidateSet possible;
  for (Unit unit = 0; unit < kUnits; ++unit) {
    for (const Digit digit : DigitSet::all()) {
      if (count_of(position.places_in(unit, digit)) <= 2) continue;
      const CellSet cells = position.places(digit) & kUnitSets[unit] & crowded;
      possible.insert(cells, digit);
      if (!has_several(cells)) certain.insert(cells, digit);
    }
  }
  return count_of(possible.digits().bits()) == 1 ? possible : certain;
}

bool is_grave_without(CandidateGrid position, const CandidateSet& extras) {
  extras.remove_from(position);
  if (position.cells_with(2) != position.blanks()) return false;
  for (Unit unit = 0; unit < kUnits; ++unit) {
    for (const Slots places : position.places_in(unit)) {
      if (places != 0 && count_of(places) != 2) return false;
    }
  }
  return true;
}

Found by_locked_digit(const CandidateGrid& position, const Deduction& bare) {
  const CellSet cells = deadly_of(bare).cells;
  const std::vector<Unit> units = shared_units(cells);
  DigitSet locked = DigitSet::all() - deadly_of(bare).extras.digits();
  for (const Cell cell : cells) locked &= position.candidates(cell);
  if (cells.size() != 2 || units.empty() || locked.size() != 1) return std::nullopt;
  return escape_by_locked_digit(position, bare, units.front(), locked.first());
}

Found by_naked_set(const CandidateGrid& position, const Deduction& bare) {
  for (int size = 2; size <= kLargestBugSet; ++size) {
    for (const Unit unit : shared_units(deadly_of(bare).cells)) {
      if (Found found = escape_by_naked_set(position, bare, unit, size, {})) return found;
    }
  }
  return std::nullopt;
}

}  // namespace

Found find_bug(const Search& search) {
  const CandidateGrid& position = search.position;
  const CellSet crowded = position.blanks() - position.cells_with(2);
  if (crowded.empty() || common_peers(crowded).empty()) return std::nullopt;
  Deduction bare{
      .technique = Technique::bug,
      .reason = DeadlyPattern{.cells = crowded, .extras = guess_extras(position, crowded)}};
  if (!is_grave_without(position, deadly_of(bare).extras)) return std::nullopt;
  if (!has_several(crowded)) return escape_by_one_cell(position, bare);

  ++bare.tenths;
  const bool is_one_digit = deadly_of(bare).extras.digits().size() == 1;
  Found found = is_one_digit ? escape_by_one_digit(position, bare) : std::nullopt;
  if (!found) found = by_locked_digit(position, bare);
  if (!found && !is_one_digit) found = by_naked_set(position, bare);
  return found;
}

}  // namespace sudoku::internal
