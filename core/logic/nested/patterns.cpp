// A pattern's supports are its base groups, in each of which it spares the pattern's own members.
#include <algorithm>
#include <tuple>
#include <utility>

#include "logic/nested/lemma.hpp"
#include "logic/techniques/locked_sets.hpp"

namespace sudoku::internal::chains {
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

void find_locked(const GroupGrid& grid, Lemmas& found) {
  std::array<Slots, kCrossings.size()> digits{};  // that have a lock of each pass
  for (const int rows : {0, 1}) {
    for (Digit digit = 1; digit <= kSide; ++digit) {
      SlotTable lines;
      for (int index = 0; index < kSide; ++index) {
        const Unit line = unit_of(rows != 0 ? UnitKind::row : UnitKind::column, index);
        lines[index] = static_cast<std::uint16_t>(grid.slots(group_of(line, digit)));
      }
      const Locks locks = locks_along(lines);
      digits[rows] |= (locks & kPointing) != 0 ? DigitSet::of(digit).bits() : 0;
      digits[2 + rows] |= (locks & kClaiming) != 0 ? DigitSet::of(digit).bits() : 0;
    }
  }
  for (std::size_t pass = 0; pass < kCrossings.size(); ++pass) {
    if (digits[pass] == 0) continue;
    const bool is_pointing = pass < 2;
    for (const Crossing& crossing : kCrossings[pass]) {
      for (const Digit digit : DigitSet::from_bits(digits[pass])) {
        Members base{group_of(crossing.box, digit), crossing.in_box};
        Members cover{group_of(crossing.line, digit), crossing.in_line};
        if (!is_pointing) std::swap(base, cover);
        const Members victims{cover.group, grid.slots(cover.group) & ~cover.slots};
        if (((grid.slots(base.group) & ~base.slots) == 0 ? victims.slots : 0) == 0) continue;
        found.open(is_pointing ? Technique::pointing : Technique::claiming);
        found.support(base.group, base.slots);
        for (const Node victim : victims) found.remove(victim);
      }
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

}  // namespace sudoku::internal::chains
