#include "logic/chains/link_graph.hpp"

#include <cassert>

namespace sudoku::internal {

void LinkGraph::build(const CandidateGrid& position, const Grid& solution, DigitSet digits) {
  CellSet cells;
  for (const Digit digit : digits) cells |= position.places(digit);
  nodes_.clear();
  nodes_.reserve(kMostNodes);
  members_.resize(kGroups);
  sums_.fill(0);
  for (const Cell cell : cells) {
    for (const Digit digit : position.candidates(cell) & digits) {
      add_node(cell, digit, solution[cell] == digit);
    }
  }
  constexpr std::size_t kMostRivals = 8 + 20;
  const std::size_t room = nodes_.size() * kMostRivals + 1;
  if (rivals_.size() < room) rivals_.resize(room);
  std::size_t used = 0;
  for (Node node = 0; node < size(); ++node) used = link_node(node, used);
}

void LinkGraph::add_node(Cell cell, Digit digit, bool is_true) {
  const Node node = size();
  Entry& entry = nodes_.emplace_back();
  entry.cell = static_cast<std::uint8_t>(cell);
  entry.digit = digit;
  entry.is_true = is_true;
  entry.groups[0] = static_cast<Group>(cell);
  for (int rank = 0; rank < 3; ++rank) {
    entry.groups[rank + 1] =
        static_cast<Group>(kCells + kSeats[cell].units[rank] * kSide + digit - 1);
  }
  for (const Group group : entry.groups) {
    members_[group][count_in(sums_[group])] = node;
    sums_[group] += sum_of(node);
  }
}

// Each link is written and then kept or not, because branches here cannot be predicted.
std::size_t LinkGraph::link_node(Node node, std::size_t first_rival) {
  Entry& entry = nodes_[node];
  const Group box = entry.groups[1];
  std::size_t end = first_rival;
  std::size_t partners = 0;
  for (int rank = 0; rank < 4; ++rank) {
    const Group group = entry.groups[rank];
    for (const Node other : members(group)) {
      rivals_[end] = other;
      end += (rank < 2 ? other != node : nodes_[other].groups[1] != box) ? 1 : 0;
    }
    const auto rest = static_cast<GroupSum>(sums_[group] - sum_of(node));
    entry.partners[partners] = last_in(rest);
    partners += count_in(rest) == 1 ? 1 : 0;
  }
  entry.first_rival = static_cast<std::uint16_t>(first_rival);
  entry.rival_count = static_cast<std::uint8_t>(end - first_rival);
  entry.partner_count = static_cast<std::uint8_t>(partners);
  return end;
}

Group LinkGraph::group_between(Claim from, Node to) const {
  for (int rank = 0; rank < 4; ++rank) {
    const Group group = groups(from.node)[rank];
    if (group == groups(to)[rank] && (from.is_true || members(group).size() == 2)) return group;
  }
  assert(false && "the candidates are not linked");
  return 0;
}

}  // namespace sudoku::internal
