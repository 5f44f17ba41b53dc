#include "logic/chains/paths.hpp"

#include <algorithm>
#include <cassert>
#include <utility>

namespace sudoku::internal {

Path shortest_path(const LinkGraph& graph, Claim start, const std::vector<Claim>& goals) {
  struct Visit {
    Claim claim;
    int previous;
  };
  const auto key = [](Claim claim) { return claim.node * 2 + (claim.is_true ? 1 : 0); };
  std::vector<Visit> visits{{start, -1}};
  std::vector<bool> seen(std::size_t{2} * graph.size());
  seen[key(start)] = true;
  int at = 0;
  for (; std::find(goals.begin(), goals.end(), visits[at].claim) == goals.end(); ++at) {
    const Claim claim = visits[at].claim;
    for (const Node node : graph.next(claim)) {
      const Claim next{node, !claim.is_true};
      if (!seen[key(next)]) visits.push_back({next, at});
      seen[key(next)] = true;
    }
    assert(at + 1 < static_cast<int>(visits.size()));
  }
  Path path;
  for (; at >= 0; at = visits[at].previous) path.push_back(visits[at].claim);
  std::reverse(path.begin(), path.end());
  return path;
}

Chain to_chain(const LinkGraph& graph, const Path& path) {
  Chain chain{{graph.candidate(path.front().node), path.front().is_true, std::nullopt, {}}};
  for (int at = 1; at < static_cast<int>(path.size()); ++at) {
    const Claim claim = path[at];
    const Group group = graph.group_between(path[at - 1], claim.node);
    chain.push_back({graph.candidate(claim.node), claim.is_true, unit_of_group(group), {at - 1}});
  }
  return chain;
}

Deduction settle(Technique technique, int claims, Candidate candidate, bool is_true) {
  Deduction deduction{
      .technique = technique, .tenths = chain_tenths(technique, claims), .reason = Forcing{}};
  if (is_true) {
    deduction.placement = candidate;
  } else {
    deduction.removals.insert(candidate);
  }
  return deduction;
}

Forcing over_cases(const LinkGraph& graph, Group group, std::vector<Chain> chains) {
  CellSet cells;
  for (const Node member : graph.members(group)) cells.insert(graph.candidate(member).cell);
  return {std::move(chains), cells, unit_of_group(group)};
}

}  // namespace sudoku::internal
