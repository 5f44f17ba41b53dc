// X-wing, swordfish and jellyfish.
#include "logic/techniques/finders.hpp"
#include "logic/techniques/locked_sets.hpp"

namespace sudoku::internal {
namespace {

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

Found find_fish(const Search& search, int size) {
  for (const UnitKind kind : {UnitKind::column, UnitKind::row}) {
    for (const Digit digit : search.changes.digits) {
      if (Found found = find_fish_along(search, kind, digit, size)) return found;
    }
  }
  return std::nullopt;
}

}  // namespace sudoku::internal
