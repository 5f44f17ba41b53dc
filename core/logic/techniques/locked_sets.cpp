// Naked and hidden sets, and X-wing, swordfish and jellyfish.
#include "logic/techniques/locked_sets.hpp"

#include "logic/techniques/finders.hpp"

namespace sudoku::internal {
namespace {

constexpr std::array kNaked{Technique::naked_pair, Technique::naked_triple, Technique::naked_quad};
constexpr std::array kHidden{Technique::hidden_pair, Technique::hidden_triple,
                             Technique::hidden_quad};
constexpr std::array kDirect{Technique::direct_hidden_pair, Technique::direct_hidden_triple};

Subset subset_of(Unit unit, Slots cells, Slots digits) {
  return {unit, cells_at(unit, cells), DigitSet::from_bits(digits)};
}

/// A digit outside a hidden set that has one place outside the set's cells.
std::optional<Candidate> single_beside(const SlotTable& places, Unit unit, LockedSet set) {
  for (const Digit digit : DigitSet::all() - DigitSet::from_bits(set.entries)) {
    const Slots left = places[digit - 1] & ~set.covered;
    if (count_of(left) == 1) return Candidate{kUnitCells[unit][first_of(left)], digit};
  }
  return std::nullopt;
}

constexpr std::array kFish{Technique::x_wing, Technique::swordfish, Technique::jellyfish};

Found find_fish_along(const Search& search, UnitKind kind, Digit digit, int size) {
  const CandidateGrid& position = search.position;
  return find_useful_set(search, position.places_along(kind, digit), size, [&](LockedSet set) {
    const UnitMask bases = mask_of(kind, set.entries);
    const UnitMask covers = mask_of(across(kind), set.covered);
    return Deduction{
        .technique = kFish[size - 2],
        .removals = {position, cells_of(covers) - cells_of(bases), DigitSet::of(digit)},
        .reason = Fish{digit, bases, covers, position.places(digit) & cells_of(bases)}};
  });
}

}  // namespace

Found find_naked_set(const Search& search, int size) {
  const CandidateGrid& position = search.position;
  return find_in_changed_units(search, [&](Unit unit) {
    return find_useful_set(search, position.candidates_in(unit), size, [&](LockedSet set) {
      const Subset subset = subset_of(unit, set.entries, set.covered);
      return Deduction{.technique = kNaked[size - 2],
                       .removals = {position, kUnitSets[unit] - subset.cells, subset.digits},
                       .reason = subset};
    });
  });
}

Found find_hidden_set(const Search& search, int size) {
  const CandidateGrid& position = search.position;
  return find_in_changed_units(search, [&](Unit unit) {
    return find_useful_set(search, position.places_in(unit), size, [&](LockedSet set) {
      const Subset subset = subset_of(unit, set.covered, set.entries);
      return Deduction{.technique = kHidden[size - 2],
                       .removals = {position, subset.cells, DigitSet::all() - subset.digits},
                       .reason = subset};
    });
  });
}

Found find_direct_hidden_set(const Search& search, int size) {
  return find_in_changed_units(search, [&](Unit unit) -> Found {
    const SlotTable& places = search.position.places_in(unit);
    if (count_open(places) <= size) return std::nullopt;
    const auto set = find_set(places, {size, size}, [&](LockedSet locked) {
      return single_beside(places, unit, locked).has_value();
    });
    if (!set) return std::nullopt;
    return Deduction{.technique = kDirect[size - 2],
                     .placement = single_beside(places, unit, *set),
                     .reason = subset_of(unit, set->covered, set->entries)};
  });
}

Found find_fish(const Search& search, int size) {
  for (const UnitKind kind : {UnitKind::column, UnitKind::row}) {
    for (const Digit digit : search.changes.digits) {
      if (Found found = find_fish_along(search, kind, digit, size)) return found;
    }
  }
  return std::nullopt;
}

}  // namespace sudoku::internal
