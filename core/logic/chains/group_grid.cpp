#include "logic/chains/group_grid.hpp"

#include <algorithm>

namespace sudoku::internal::chains {

int NodeSet::size() const {
  int size = 0;
  for (const std::uint64_t word : words_) size += std::popcount(word);
  return size;
}

std::uint64_t NodeSet::hash() const {
  std::uint64_t hash = 0;
  for (const std::uint64_t word : words_) hash = stir(hash, word);
  return hash;
}

GroupGrid::GroupGrid(const CandidateGrid& position) {
  for (Cell cell = 0; cell < kCells; ++cell) {
    slots_[cell] = static_cast<std::uint16_t>(position.candidates(cell).bits());
  }
  for (Unit unit = 0; unit < kUnits; ++unit) {
    std::copy_n(position.places_in(unit).begin(), kSide, &slots_[group_of(unit, 1)]);
  }
  for (const Cell cell : CellSet::all() - position.blanks()) {
    insert(node_of({cell, position.digits()[cell]}));
  }
}

NodeSet GroupGrid::nodes() const {
  return NodeSet::by_cell([this](Cell cell) { return slots(cell); });
}

NodeSet GroupGrid::open_nodes() const {
  return NodeSet::by_cell([this](Cell cell) {
    const Slots digits = slots(cell);
    return (digits & (digits - 1)) != 0 ? digits : 0;
  });
}

/// Groups that are down to one member or none. Each gets there at most twice.
struct GroupGrid::Singles {
  std::array<Group, 2 * kGroups + 1> groups;
  int count = 0;
};

// Each group is written and then kept or not, because a branch here cannot be predicted.
inline bool GroupGrid::drop(Node node, Singles& singles) {
  const Membership& membership = kMemberships[node];
  bool is_sound = true;
  for (int rank = 0; rank < kRanks; ++rank) {
    const Group group = membership.groups[rank];
    const Slots left = slots_[group] ^ membership.slots[rank];
    slots_[group] = static_cast<std::uint16_t>(left);
    singles.groups[singles.count] = group;
    singles.count += (left & (left - 1)) == 0 ? 1 : 0;
    is_sound &= left != 0;
  }
  return is_sound;
}

bool GroupGrid::place_all(Singles& singles) {
  for (int next = 0; next < singles.count; ++next) {
    const Node single = *members(singles.groups[next]);
    for (const Neighbours::Entry rival : rivals(single)) {
      if (!drop(rival.node, singles)) return false;
    }
  }
  return true;
}

bool GroupGrid::place(Node node) {
  Singles singles;
  for (const Node rival : rivals(node, 0)) {
    if (!drop(rival, singles)) return false;
  }
  return place_all(singles);
}

bool GroupGrid::remove(const NodeSet& nodes) {
  Singles singles;
  bool is_sound = true;
  nodes.for_each([&](Node node) { is_sound = is_sound && drop(node, singles); });
  return is_sound && place_all(singles);
}

}  // namespace sudoku::internal::chains
