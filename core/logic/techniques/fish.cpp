// X-wing, swordfish and jellyfish. Pattern: the digit, the lines that hold it in `bases`, the
// lines across them in `covers`, and its `cells` in the bases.
#include "logic/techniques/finders.hpp"
#include "logic/techniques/locked_sets.hpp"

namespace sudoku::internal {
namespace {

constexpr std::array kFish{Technique::x_wing, Technique::swordfish, Technique::jellyfish};

CellSet cells_of(UnitMask units) {
  CellSet cells;
  for (; units != 0; units &= units - 1) cells |= kUnitSets[first_of(units)];
  return cells;
}

Found find_fish_along(const CandidateGrid& position, UnitKind kind, Digit digit, int size) {
  SlotTable lines;
  for (int index = 0; index < kSide; ++index) {
    lines[index] = static_cast<std::uint16_t>(position.places_in(unit_of(kind, index), digit));
  }
  const auto set = find_useful_set(lines, size);
  if (!set) return std::nullopt;
  const UnitKind across = kind == UnitKind::row ? UnitKind::column : UnitKind::row;
  const UnitMask bases = mask_of(kind, set->entries);
  const UnitMask covers = mask_of(across, set->covered);
  return Deduction{.technique = kFish[size - 2],
                   .removals = {position, cells_of(covers) - cells_of(bases), DigitSet::of(digit)},
                   .pattern = {.cells = position.places(digit) & cells_of(bases),
                               .digits = DigitSet::of(digit),
                               .bases = bases,
                               .covers = covers}};
}

}  // namespace

Found find_fish(const Search& search, int size) {
  for (const UnitKind kind : {UnitKind::column, UnitKind::row}) {
    for (const Digit digit : search.changes.digits) {
      if (Found found = find_fish_along(search.position, kind, digit, size)) return found;
    }
  }
  return std::nullopt;
}

}  // namespace sudoku::internal
