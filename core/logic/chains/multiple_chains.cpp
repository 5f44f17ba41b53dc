// Cell and region forcing chains: a plain chain from each candidate of a cell, or from each place
// of a digit in a unit, and all reach one conclusion. Read backwards, the opposite of that
// conclusion empties the group, which is what the spreads work out.
#include "logic/chains/paths.hpp"
#include "logic/chains/split.hpp"
#include "logic/chains/workspace.hpp"
#include "logic/techniques/finders.hpp"

namespace sudoku::internal {
namespace {

/// The easiest split, and every conclusion that it reaches with as few claims.
struct Leader {
  Split split;
  std::vector<Claim> conclusions;

  void offer(const Split& other) {
    if (split < other) return;
    if (other < split) conclusions.clear();
    split = other;
    conclusions.push_back(other.conclusion);
  }
};

Leader find_leader(const LinkGraph& graph, const std::vector<Spread>& spreads) {
  Leader leader;
  std::vector<Node> sources;
  for (Node node = 0; node < graph.size(); ++node) {
    // The scale starts no split from a cell of two candidates.
    if (graph.members(graph.groups(node)[0]).size() <= 2) continue;
    for (int rank = 0; rank < 4; ++rank) {
      const Group group = graph.groups(node)[rank];
      if (graph.members(group).front() != node) continue;
      for (const Spread& spread : spreads) {
        spread.find_emptying(group, sources);
        for (const Node source : sources) {
          Split split = Split::over(graph, node, rank);
          split.conclusion = graph.truth(source);
          for (const Node member : graph.members(group)) {
            split.claims += spread.length_to_falsify(source, member);
          }
          leader.offer(split);
        }
      }
    }
  }
  return leader;
}

}  // namespace

Found find_multiple_chains(const Search& search) {
  const LinkGraph& graph = search.workspace.graph(search);
  const auto [split, conclusions] = find_leader(graph, search.workspace.finished_spreads(search));
  if (conclusions.empty()) return std::nullopt;
  const Claim conclusion = conclusions.size() == 1
                               ? conclusions.front()
                               : shortest_path(graph, {split.first, true}, conclusions).back();
  const Technique technique = split.kind == SplitKind::cell ? Technique::cell_forcing_chains
                                                            : Technique::region_forcing_chains;
  Deduction deduction =
      settle(technique, split.claims, graph.candidate(conclusion.node), conclusion.is_true);
  if (search.workspace.wants_proofs) {
    std::vector<Chain> chains;
    for (const Node member : graph.members(split.group(graph))) {
      chains.push_back(to_chain(graph, shortest_path(graph, {member, true}, {conclusion})));
    }
    deduction.reason = over_cases(graph, split.group(graph), std::move(chains));
  }
  return deduction;
}

}  // namespace sudoku::internal
