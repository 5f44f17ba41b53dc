#include "logic/player/chain_graph.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

#include "logic/deduction.hpp"

namespace sudoku::internal {
namespace {

/// The slots where other units cross a unit: first a line's boxes or a box's rows, then a box's
/// columns.
constexpr std::array<Slots, 6> kCrossings{0b000'000'111, 0b000'111'000, 0b111'000'000,
                                          0b001'001'001, 0b010'010'010, 0b100'100'100};

/// Room for a typical position, to save growing.
constexpr std::size_t kUsualNodes = 192;

void add_sets_in(const CandidateGrid& position, Unit unit, std::vector<AlmostLockedSet>& sets) {
  const SlotTable candidates = position.candidates_in(unit);
  const Slots blanks = slots_in(unit, position.blanks());
  std::array<std::uint16_t, kAllSlots + 1> digits;
  std::array<bool, kAllSlots + 1> holds_locked_set;
  digits[0] = 0;
  holds_locked_set[0] = false;
  // Each subset of the blanks comes after its own subsets.
  for (Slots slots = blanks & -blanks; slots != 0; slots = (slots - blanks) & blanks) {
    digits[slots] = digits[slots & (slots - 1)] | candidates[first_of(slots)];
    const int spare = count_of(digits[slots]) - count_of(slots);
    bool is_padded = spare == 0;
    for (Slots rest = slots; rest != 0; rest &= rest - 1) {
      is_padded |= holds_locked_set[slots ^ (rest & -rest)];
    }
    holds_locked_set[slots] = is_padded;
    if (spare != 1 || is_padded || count_of(slots) == 1) continue;
    const CellSet cells = cells_at(unit, slots);
    const Unit box = kSeats[cells.first()].units[0];
    if (unit != box && (cells - kUnitSets[box]).empty()) continue;  // the box lists it
    sets.push_back({unit, cells, DigitSet::from_bits(digits[slots])});
  }
}

}  // namespace

CandidateSet ruled_out_by(const ChainNode& node) {
  CandidateSet ruled_out;
  ruled_out.insert(common_peers(node.cells), node.digit);
  if (has_several(node.cells)) return ruled_out;
  for (const Digit other : DigitSet::all() - DigitSet::of(node.digit)) {
    ruled_out.insert(node.cells, other);
  }
  return ruled_out;
}

ChainGraph::ChainGraph(const CandidateGrid& position, const LinkRules& rules) : rules_(rules) {
  nodes_.reserve(kUsualNodes);
  seeing_.reserve(kUsualNodes);
  arcs_.reserve(2 * kUsualNodes);
  link_pairs(position);
  for (const Digit digit : rules.groups ? rules.in_units : DigitSet()) {
    for (Unit unit = 0; unit < kUnits; ++unit) link_groups(position, unit, digit);
  }
  if (rules.sets) link_sets(position);
  sort_arcs();
  list_rivals();
}

ChainGraph::Vertex ChainGraph::vertex_of(Digit digit, CellSet cells) {
  if (has_several(cells)) {
    for (const Vertex group : groups_[digit - 1]) {
      if (nodes_[group].cells == cells) return group;
    }
    groups_[digit - 1].push_back(size());
  } else {
    std::int16_t& known = singles_[cells.first()][digit - 1];
    if (known != 0) return known - 1;
    known = static_cast<std::int16_t>(size() + 1);
  }
  nodes_.push_back({digit, cells});
  seeing_.push_back(common_peers(cells));
  return size() - 1;
}

void ChainGraph::link(Vertex one, Vertex other, LinkKind kind, int source) {
  arcs_.push_back({one, other, kind, source});
  arcs_.push_back({other, one, kind, source});
}

void ChainGraph::link_pairs(const CandidateGrid& position) {
  for (const Cell cell : rules_.in_cells& position.cells_with(2)) {
    DigitSet digits = position.candidates(cell);
    const Vertex low = vertex_of(digits.first(), CellSet::of(cell));
    link(low, vertex_of(*++digits, CellSet::of(cell)), LinkKind::cell, 0);
  }
  for (const Digit digit : rules_.in_units) {
    for (Unit unit = 0; unit < kUnits; ++unit) {
      if (count_of(position.places_in(unit, digit)) != 2) continue;
      CellSet cells = position.places(digit) & kUnitSets[unit];
      const Vertex first = vertex_of(digit, CellSet::of(cells.first()));
      link(first, vertex_of(digit, ++cells), LinkKind::unit, unit);
    }
  }
}

void ChainGraph::link_groups(const CandidateGrid& position, Unit unit, Digit digit) {
  const Slots places = position.places_in(unit, digit);
  if (count_of(places) <= 2) return;
  const auto crossings = std::span(kCrossings).first(kind_of(unit) == UnitKind::box ? 6 : 3);
  for (const Slots crossing : crossings) {
    const Slots part = places & crossing;
    const Slots rest = places & ~crossing;
    const auto holds_rest = [rest](Slots other) { return (rest & ~other) == 0; };
    if (part == 0 || rest == 0 || std::none_of(crossings.begin(), crossings.end(), holds_rest)) {
      continue;
    }
    const Vertex one = vertex_of(digit, cells_at(unit, part));
    link(one, vertex_of(digit, cells_at(unit, rest)), LinkKind::unit, unit);
  }
}

void ChainGraph::link_sets(const CandidateGrid& position) {
  for (Unit unit = 0; unit < kUnits; ++unit) add_sets_in(position, unit, sets_);
  std::stable_sort(sets_.begin(), sets_.end(), [](const Subset& one, const Subset& other) {
    return count_of(one.digits.bits()) < count_of(other.digits.bits());
  });
  for (int number = 0; number < static_cast<int>(sets_.size()); ++number) {
    const AlmostLockedSet& set = sets_[number];
    std::array<Vertex, kSide> vertices{};
    int count = 0;
    for (const Digit digit : set.digits) {
      vertices[count] = vertex_of(digit, set.cells & position.places(digit));
      for (int earlier = 0; earlier < count; ++earlier) {
        link(vertices[earlier], vertices[count], LinkKind::set, number);
      }
      ++count;
    }
  }
}

void ChainGraph::sort_arcs() {
  first_arc_.assign(nodes_.size() + 2, 0);
  for (const Arc& arc : arcs_) ++first_arc_[arc.from + 2];
  std::partial_sum(first_arc_.begin(), first_arc_.end(), first_arc_.begin());
  std::vector<Arc> sorted(arcs_.size());
  for (const Arc& arc : arcs_) sorted[first_arc_[arc.from + 1]++] = arc;
  arcs_ = std::move(sorted);
}

void ChainGraph::list_rivals() {
  std::array<CellSet, kSide> single_cells{};
  for (const ChainNode& node : nodes_) {
    if (!has_several(node.cells)) single_cells[node.digit - 1] |= node.cells;
  }
  rivals_.reserve(4 * nodes_.size());
  first_rival_.reserve(nodes_.size() + 1);
  for (Vertex vertex = 0; vertex < size(); ++vertex) {
    first_rival_.push_back(static_cast<int>(rivals_.size()));
    const auto [digit, cells] = nodes_[vertex];
    for (const Cell cell : seeing_[vertex] & single_cells[digit - 1]) {
      rivals_.push_back(singles_[cell][digit - 1] - 1);
    }
    if (rules_.weak_in_cells && !has_several(cells)) {
      for (const int known : singles_[cells.first()]) {
        if (known != 0 && known - 1 != vertex) rivals_.push_back(known - 1);
      }
    }
    for (const Vertex group : groups_[digit - 1]) {
      if ((nodes_[group].cells - seeing_[vertex]).empty()) rivals_.push_back(group);
    }
  }
  first_rival_.push_back(static_cast<int>(rivals_.size()));
}

bool ChainGraph::are_rivals(Vertex one, Vertex other) const {
  const ChainNode& node = nodes_[other];
  if (nodes_[one].digit == node.digit) return (node.cells - seeing_[one]).empty();
  return rules_.weak_in_cells && nodes_[one].cells == node.cells && !has_several(node.cells);
}

CellSet ChainGraph::cells_of(const Arc& arc) const {
  if (arc.kind == LinkKind::set) return sets_[arc.source].cells;
  return nodes_[arc.from].cells | nodes_[arc.to].cells;
}

StrongLink ChainGraph::link_of(const Arc& arc) const {
  StrongLink link{nodes_[arc.from], nodes_[arc.to], arc.kind};
  if (arc.kind == LinkKind::unit) {
    link.unit = arc.source;
  } else if (arc.kind == LinkKind::set) {
    link.set = sets_[arc.source];
  } else {
    link.set = {kSeats[link.from.cells.first()].units[0], link.from.cells,
                DigitSet::of(link.from.digit) | DigitSet::of(link.to.digit)};
  }
  return link;
}

}  // namespace sudoku::internal
