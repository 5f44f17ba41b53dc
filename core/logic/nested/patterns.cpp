// A pattern's supports are its base groups, in each of which it spares the pattern's own members.
#include "logic/nested/lemma.hpp"

#include <algorithm>
#include <tuple>

namespace sudoku::internal::nested {
namespace {

/// The three cells of a box that lie in one line, as slots of each of the two.
struct Crossing {
  Unit box;
  Unit line;
  Slots in_box;
  Slots in_line;
};

/// In the scale's order: by the unit that the digit is locked in, then by the other.
constexpr auto crossings(UnitKind line_kind, bool is_by_box) {
  std::array<Crossing, kUnits> all{};
  std::size_t count = 0;
  for (int major = 0; major < kSide; ++major) {
    for (int minor = 0; minor < kSide; ++minor) {
      const Unit box = unit_of(UnitKind::box, is_by_box ? major : minor);
      const Unit line = unit_of(line_kind, is_by_box ? minor : major);
      const CellSet cells = kUnitSets[box] & kUnitSets[line];
      if (!cells.empty()) all[count++] = {box, line, slots_in(box, cells), slots_in(line, cells)};
    }
  }
  return all;
}

constexpr std::array kCrossings{crossings(UnitKind::column, true), crossings(UnitKind::row, true),
                                crossings(UnitKind::column, false),
                                crossings(UnitKind::row, false)};

void find_locked(const GroupGrid& grid, Technique technique, Support base, Support cover,
                 Lemmas& found) {
  // Most crossings have nothing, which this loop learns without a branch.
  unsigned any = 0;
  for (int digit = 0; digit < 8; ++digit) {
    const auto outside = static_cast<std::uint16_t>(grid.slots(base.group + digit) & ~base.spared);
    const auto beyond = static_cast<std::uint16_t>(grid.slots(cover.group + digit) & ~cover.spared);
    any |= static_cast<std::uint16_t>(outside == 0 ? beyond : 0);
  }
  for (int digit = any == 0 ? 8 : 0; digit < kSide; ++digit) {
    const auto group = static_cast<Group>(cover.group + digit);
    const Members victims{group, grid.slots(group) & ~Slots{cover.spared}};
    const Slots outside = grid.slots(base.group + digit) & ~Slots{base.spared};
    if ((outside == 0 ? victims.slots : 0) == 0) continue;
    found.open(technique);
    found.support(base.group + digit, base.spared);
    for (const Node victim : victims) found.remove(victim);
  }
}

void find_locked(const GroupGrid& grid, Lemmas& found) {
  for (int pass = 0; pass < 4; ++pass) {
    for (const Crossing& crossing : kCrossings[pass]) {
      const Support box{group_of(crossing.box, 1), static_cast<std::uint16_t>(crossing.in_box)};
      const Support line{group_of(crossing.line, 1), static_cast<std::uint16_t>(crossing.in_line)};
      const bool is_pointing = pass < 2;
      find_locked(grid, is_pointing ? Technique::pointing : Technique::claiming,
                  is_pointing ? box : line, is_pointing ? line : box, found);
    }
  }
}

/// Calls `visit(low, high)` for each two of nine groups that have the same two slots.
template <typename GroupAt, typename Visit>
void for_each_twin(const GroupGrid& grid, const GroupAt& group_at, const Visit& visit) {
  std::array<std::uint16_t, kSide> slots;
  Slots twos = 0;
  for (unsigned at = 0; at < kSide; ++at) {
    slots[at] = static_cast<std::uint16_t>(grid.slots(group_at(at)));
    twos |= (count_of(slots[at]) == 2 ? 1U : 0U) << at;
  }
  for (Slots highs = twos & (twos - 1); highs != 0; highs &= highs - 1) {
    const int high = first_of(highs);
    for (Slots lows = twos & ~highs; lows != 0; lows &= lows - 1) {
      if (slots[first_of(lows)] == slots[high]) visit(first_of(lows), high);
    }
  }
}

/// Two groups whose four members lie, two by two, in the members' groups of another rank.
struct Twins {
  Group low;
  Group high;
  int cover_rank;
};

void add_twins(const GroupGrid& grid, Technique technique, Twins twins, Lemmas& found) {
  std::array<Node, 2 * kSide> victims;
  std::size_t count = 0;
  for (const Node member : grid.members(twins.low)) {
    for (const Node rival : grid.rivals(member, twins.cover_rank)) {
      const auto& groups = kMemberships[rival].groups;
      if (std::find(groups.begin(), groups.end(), twins.high) == groups.end()) {
        victims[count++] = rival;
      }
    }
  }
  if (count == 0) return;
  std::sort(victims.begin(), victims.begin() + count);
  found.open(technique);
  for (const Group group : {twins.low, twins.high}) found.support(group, grid.slots(group));
  for (std::size_t at = 0; at < count; ++at) found.remove(victims[at]);
}

constexpr int rank_of(UnitKind kind) { return (static_cast<int>(kind) + 1) % 3 + 1; }

template <typename Visit>
void for_each_unit(const Visit& visit) {
  for (const UnitKind kind : {UnitKind::box, UnitKind::column, UnitKind::row}) {
    for (int index = 0; index < kSide; ++index) visit(unit_of(kind, index));
  }
}

void find_hidden_pairs(const GroupGrid& grid, UnitMask roomy_units, Lemmas& found) {
  for_each_unit([&](Unit unit) {
    if ((roomy_units & mask_of(unit)) == 0) return;
    const auto group_at = [&](int at) { return static_cast<Group>(group_of(unit, 1) + at); };
    for_each_twin(grid, group_at, [&](int low, int high) {
      add_twins(grid, Technique::hidden_pair, {group_at(low), group_at(high), 0}, found);
    });
  });
}

void find_naked_pairs(const GroupGrid& grid, Lemmas& found) {
  for_each_unit([&](Unit unit) {
    const auto group_at = [&](int at) { return Group{kUnitCells[unit][at]}; };
    for_each_twin(grid, group_at, [&](int low, int high) {
      add_twins(grid, Technique::naked_pair,
                {group_at(low), group_at(high), rank_of(kind_of(unit))}, found);
    });
  });
}

void find_x_wings(const GroupGrid& grid, Lemmas& found) {
  for (const UnitKind kind : {UnitKind::column, UnitKind::row}) {
    const int cover_rank = rank_of(kind == UnitKind::row ? UnitKind::column : UnitKind::row);
    std::array<Twins, kSide * kSide> wings;  // a digit has at most four with no contradiction
    std::size_t count = 0;
    for (const Digit digit : DigitSet::all()) {
      const auto group_at = [&](int at) { return group_of(unit_of(kind, at), digit); };
      for_each_twin(grid, group_at, [&](int low, int high) {
        if (count < wings.size()) wings[count++] = {group_at(low), group_at(high), cover_rank};
      });
    }
    const auto key = [](const Twins& wing) {
      return std::tuple(wing.high / kSide, wing.low / kSide, wing.low);
    };
    std::sort(wings.begin(), wings.begin() + count,
              [&](const Twins& one, const Twins& other) { return key(one) < key(other); });
    for (std::size_t at = 0; at < count; ++at) add_twins(grid, Technique::x_wing, wings[at], found);
  }
}

}  // namespace

bool find_patterns(const GroupGrid& grid, UnitMask roomy_units, Lemmas& found) {
  found.clear();
  find_locked(grid, found);
  if (found.list.empty()) find_hidden_pairs(grid, roomy_units, found);
  if (found.list.empty()) find_naked_pairs(grid, found);
  if (found.list.empty()) find_x_wings(grid, found);
  return !found.list.empty();
}

UnitMask roomy_units_of(const CandidateGrid& position) {
  UnitMask units = 0;
  for (Unit unit = 0; unit < kUnits; ++unit) {
    if ((position.blanks() & kUnitSets[unit]).size() > 4) units |= mask_of(unit);
  }
  return units;
}

}  // namespace sudoku::internal::nested
