#include "logic/chains/walk.hpp"

#include <utility>

namespace sudoku::internal::chains {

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

Fact fact_of(Claim claim, std::optional<Group> group, std::vector<int> premises) {
  return {candidate_of(claim.node), claim.is_true, group ? unit_of_group(*group) : std::nullopt,
          std::move(premises)};
}

Forcing over_cases(const GroupGrid& grid, Group group, std::vector<Chain> cases) {
  CellSet cells;
  for (const Node member : grid.members(group)) cells.insert(cell_group(member));
  return {std::move(cases), cells, unit_of_group(group)};
}

void Walk::run(const Route& route, Claim assumption, bool until_refuted) {
  for (Index index = 1; index <= last_; ++index) indices_[key_of(visits_[index].claim)] = kAbsent;
  Index last = 0;
  // Written and then kept or not, because a branch here cannot be predicted.
  const auto visit = [&](const Visit& next) {
    Index& index = indices_[key_of(next.claim)];
    const Index is_new = index == kAbsent ? 1 : 0;
    visits_[last + 1] = next;
    last += is_new;
    index = static_cast<Index>(index + is_new * last);
  };
  visit({assumption, kAbsent, 0, 1});
  for (Index index = 1; index <= last && visits_[index].length < route.longest; ++index) {
    const auto [node, is_true] = visits_[index].claim;
    const auto length = static_cast<std::uint16_t>(visits_[index].length + 1);
    const Family family = route.family;
    const Neighbours linked =
        is_true ? route.passable.rivals(node).in_ranks(family.first_rank, kRanks)
                : route.grid.partners(node).in_ranks(family.first_rank, family.end_rank);
    for (const auto [next, group] : linked) visit({{next, !is_true}, index, group, length});
    if (until_refuted && find(assumption.negated()) != kAbsent) break;
  }
  last_ = last;
}

CandidateSet Walk::victims_of(const Cycle& cycle, const CandidateSet& candidates) const {
  std::array<std::array<CellSet, 2>, kSide> seen{};
  CellSet cells;
  const auto add = [&](Claim claim) {
    const Cell cell = cell_group(claim.node);
    cells.insert(cell);
    seen[claim.node - cell * kSide][claim.is_true ? 1 : 0] |= kPeers[cell];
  };
  for (Index at = cycle.end; at != kAbsent; at = visits_[at].previous) {
    if (visits_[at].claim == Claim{cycle.closer, false}) return {};
    add(visits_[at].claim);
  }
  add({cycle.closer, false});
  CandidateSet victims;
  for (Digit digit = 1; digit <= kSide; ++digit) {
    victims.insert((seen[digit - 1][0] & seen[digit - 1][1] & candidates.places(digit)) - cells,
                   digit);
  }
  return victims;
}

Chain Walk::prove(const GroupGrid& grid, Family family, Claim from, Claim to) {
  run({grid, grid, family}, from, to == from.negated());
  Chain chain(visits_[find(to)].length);
  for (Index at = find(to); at > 1; at = visits_[at].previous) {
    const Visit& visit = visits_[at];
    chain[visit.length - 1] = fact_of(visit.claim, visit.group, {visit.length - 2});
  }
  chain.front() = fact_of(from, std::nullopt, {});
  return chain;
}

Chain Walk::prove_cycle(const GroupGrid& grid, Family family, Node start, Claim end, Node closer) {
  Chain chain = prove(grid, family, {start, true}, end);
  const int size = static_cast<int>(chain.size());
  const Group weak = kMemberships[closer].groups[shared_rank(end.node, closer)];
  chain.push_back(fact_of({closer, false}, weak, {size - 1}));
  chain.push_back(fact_of({start, true}, strong_link(grid, family, closer, start), {size}));
  return chain;
}

Forcing Walk::prove_cases(const GroupGrid& grid, Group group, Claim conclusion) {
  std::vector<Chain> cases;
  for (const Node member : grid.members(group)) {
    cases.push_back(prove(grid, kMixedFamily, {member, true}, conclusion));
  }
  return over_cases(grid, group, std::move(cases));
}

}  // namespace sudoku::internal::chains
