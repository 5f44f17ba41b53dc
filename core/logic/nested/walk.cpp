#include "logic/nested/walk.hpp"

namespace sudoku::internal::nested {

GroupGrid paired_nodes(const GroupGrid& grid, Family family) {
  NodeSet nodes;
  const Group end = family.end_rank == 1 ? kCells : kGroups;
  for (Group group = family.first_rank == 0 ? 0 : kCells; group < end; ++group) {
    if (grid.size(group) != 2) continue;
    for (const Node member : grid.members(group)) nodes.insert(member);
  }
  GroupGrid paired;
  nodes.for_each([&](Node node) { paired.insert(node); });
  return paired;
}

Group strong_link(const GroupGrid& grid, Family family, Node one, Node other) {
  const auto& groups = kMemberships[one].groups;
  int rank = family.first_rank;
  while (groups[rank] != kMemberships[other].groups[rank] || grid.size(groups[rank]) != 2) ++rank;
  return groups[rank];
}

void Walk::run(const Route& route, Claim assumption, bool until_refuted) {
  for (Index index = 1; index <= last_; ++index) indices_[key_of(visits_[index].claim)] = kAbsent;
  Index last = 0;
  // Written and then kept or not, because a branch here cannot be predicted.
  const auto visit = [&](const Visit& next, bool is_linked) {
    Index& index = indices_[key_of(next.claim)];
    const Index is_new = (is_linked ? 1 : 0) & (index == kAbsent ? 1 : 0);
    visits_[last + 1] = next;
    last += is_new;
    index = static_cast<Index>(index + is_new * last);
  };
  visit({assumption, kAbsent, 0, 1}, true);
  for (Index index = 1; index <= last && visits_[index].length < route.longest; ++index) {
    const auto [node, is_true] = visits_[index].claim;
    const auto length = static_cast<std::uint16_t>(visits_[index].length + 1);
    if (is_true) {
      for (int rank = route.family.first_rank; rank < kRanks; ++rank) {
        const Members rivals = route.passable.rivals(node, rank);
        for (const Node rival : rivals) visit({{rival, false}, index, rivals.group, length}, true);
      }
    } else {
      for (int rank = route.family.first_rank; rank < route.family.end_rank; ++rank) {
        const Members rivals = route.grid.rivals(node, rank);
        visit({{*rivals, true}, index, rivals.group, length},
              (rivals.slots & (rivals.slots - 1)) == 0);
      }
    }
    if (until_refuted && find(assumption.negated()) != kAbsent) break;
  }
  last_ = last;
}

}  // namespace sudoku::internal::nested
