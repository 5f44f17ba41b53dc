// Naked and hidden sets, and X-wing, swordfish and jellyfish.
#include "logic/techniques/locked_sets.hpp"

#include <algorithm>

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

/// In sixteen bits throughout, so that a vector holds eight.
constexpr std::uint16_t if_meeting(std::uint16_t one, std::uint16_t other, std::uint16_t slots) {
  const auto mask = static_cast<std::uint16_t>(-static_cast<int>((one & other) != 0));
  return slots & mask;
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

LockedSetSurvey::LockedSetSurvey(const Grid& solution) {
  for (Cell cell = 0; cell < kCells; ++cell) {
    const Seats& seats = kSeats[cell];
    const int digit = solution[cell] - 1;
    for (int rank = 0; rank < 3; ++rank) homes_[digit][seats.units[rank]] = seats.slots[rank];
    homes_[seats.units[1]][kUnits + digit] = seats.slots[1];
  }
}

// The inner loops run over the tables, so that compilers turn them into vector code.
Changes LockedSetSurvey::places_to_look(const CandidateGrid& position) const {
  std::array<Entries, kSide> reach{};
  for (int entry = 0; entry < kSide; ++entry) {
    for (Unit unit = 0; unit < kUnits; ++unit) reach[entry][unit] = position.places_in(unit)[entry];
    std::copy_n(position.places_in(entry).begin(), kSide, &reach[entry][kUnits]);
  }
  for (int via = 0; via < kSide; ++via) {
    const Entries beyond = reach[via];
    for (Entries& own : reach) {
      for (int at = 0; at < kTables; ++at) {
        own[at] |= if_meeting(own[at], homes_[via][at], beyond[at]);
      }
    }
  }
  Entries uneven{};
  for (int one = 1; one < kSide; ++one) {
    for (int other = 0; other < one; ++other) {
      for (int at = 0; at < kTables; ++at) {
        const std::uint16_t first = reach[one][at];
        const std::uint16_t second = reach[other][at];
        uneven[at] |= if_meeting(first, second, first ^ second);
      }
    }
  }
  std::uint64_t tables = 0;
  for (int at = 0; at < kUnits + kSide; ++at) tables |= std::uint64_t{uneven[at] != 0} << at;
  return {{},
          static_cast<UnitMask>(tables) & (mask_of(kUnits) - 1),
          DigitSet::from_bits(static_cast<unsigned>(tables >> kUnits))};
}

}  // namespace sudoku::internal
