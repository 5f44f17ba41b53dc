// A digit whose places in one unit all lie in a second unit. The direct forms place the hidden
// single that follows, and remove nothing.
#include "logic/techniques/finders.hpp"
#include "logic/techniques/locked_sets.hpp"

namespace sudoku::internal {
namespace {

constexpr int kNoThird = 3;

/// Which run of three slots (0 to 2) holds all of the given slots, if there are several.
constexpr auto thirds_table(Slots first_third, int shift) {
  std::array<std::uint8_t, kAllSlots + 1> table{};
  for (Slots slots = 0; slots <= kAllSlots; ++slots) {
    table[slots] = kNoThird;
    for (std::uint8_t third = 0; third < 3 && count_of(slots) > 1; ++third) {
      if ((slots & ~(first_third << (shift * third))) == 0) table[slots] = third;
    }
  }
  return table;
}

constexpr auto kThirdAcross = thirds_table(0b000'000'111, 3);
constexpr auto kThirdDown = thirds_table(0b001'001'001, 1);

template <UnitKind kBase, UnitKind kCover>
constexpr Unit crossing_unit(int base, int third) {
  const bool is_upright = kBase == UnitKind::column || kCover == UnitKind::column;
  if (kBase == UnitKind::column) return unit_of(kCover, third * 3 + base / 3);
  return unit_of(kCover, (is_upright ? base % 3 : base / 3) * 3 + third);
}

struct Lock {
  Digit digit;
  Unit base;
  Unit cover;
  CellSet victims;
};

Intersection describe(const CandidateGrid& position, const Lock& lock) {
  return {lock.digit, position.places(lock.digit) & kUnitSets[lock.base], lock.base, lock.cover};
}

Found remove_victims(const CandidateGrid& position, const Lock& lock) {
  const bool points = kind_of(lock.base) == UnitKind::box;
  return Deduction{.technique = points ? Technique::pointing : Technique::claiming,
                   .removals = {position, lock.victims, DigitSet::of(lock.digit)},
                   .reason = describe(position, lock)};
}

Found place_single(const CandidateGrid& position, const Lock& lock) {
  const UnitKind kind = kind_of(lock.base);
  for (const Cell victim : lock.victims) {
    const Unit unit = units_of(victim)[static_cast<int>(kind)];
    const CellSet left = (position.places(lock.digit) & kUnitSets[unit]) - lock.victims;
    if (left.empty() || has_several(left)) continue;
    Intersection intersection = describe(position, lock);
    intersection.single_unit = unit;
    return Deduction{.technique = kind == UnitKind::box ? Technique::direct_pointing
                                                        : Technique::direct_claiming,
                     .placement = Candidate{left.first(), lock.digit},
                     .reason = intersection};
  }
  return std::nullopt;
}

using Conclude = Found (*)(const CandidateGrid&, const Lock&);

template <UnitKind kBase, UnitKind kCover>
Found find_lock(const Search& search, Conclude conclude) {
  const auto& thirds = kCover == UnitKind::column ? kThirdDown : kThirdAcross;
  const CandidateGrid& position = search.position;
  for (const Digit digit : search.changes.digits) {
    constexpr bool kPoints = kBase == UnitKind::box;
    const Locks locks = locks_along(position.places_along(kPoints ? kCover : kBase, digit));
    if ((locks & (kPoints ? kPointing : kClaiming)) == 0) continue;
    for (int index = 0; index < kSide; ++index) {
      const Unit base = unit_of(kBase, index);
      const int third = thirds[position.places_in(base, digit)];
      if (third == kNoThird) continue;
      const Unit cover = crossing_unit<kBase, kCover>(index, third);
      const CellSet victims = (position.places(digit) & kUnitSets[cover]) - kUnitSets[base];
      if (victims.empty()) continue;
      const Lock lock{digit, base, cover, victims};
      if (Found found = search.take(conclude(position, lock))) return found;
    }
  }
  return std::nullopt;
}

Found find_in_boxes(const Search& search, Conclude conclude) {
  if (Found found = find_lock<UnitKind::box, UnitKind::column>(search, conclude)) return found;
  return find_lock<UnitKind::box, UnitKind::row>(search, conclude);
}

Found find_in_lines(const Search& search, Conclude conclude) {
  if (Found found = find_lock<UnitKind::column, UnitKind::box>(search, conclude)) return found;
  return find_lock<UnitKind::row, UnitKind::box>(search, conclude);
}

}  // namespace

Found find_direct_pointing(const Search& search) { return find_in_boxes(search, place_single); }
Found find_direct_claiming(const Search& search) { return find_in_lines(search, place_single); }
Found find_pointing(const Search& search) { return find_in_boxes(search, remove_victims); }
Found find_claiming(const Search& search) { return find_in_lines(search, remove_victims); }

}  // namespace sudoku::internal
