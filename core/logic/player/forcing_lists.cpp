// The standard finders of forcing chains give only the lightest step. Asked for all, this gives the
// lightest for each conclusion.
#include <algorithm>
#include <utility>

#include "logic/chains/paths.hpp"
#include "logic/chains/workspace.hpp"
#include "logic/nested/prove.hpp"
#include "logic/player/listers.hpp"

namespace sudoku::internal {
namespace {

/// Follows dynamic chains from claims about the nodes of a graph.
class Tracer {
 public:
  Tracer(const LinkGraph& graph, const CandidateGrid& position) : graph_(graph), grid_(position) {}

  nested::Branch& run(Claim start) {
    branch_.start(grid_, kMostNodes, in_branch(start));
    return branch_;
  }
  /// Where the latest run has the claim.
  nested::Branch::Index find(Claim claim) const { return branch_.find(in_branch(claim)); }

 private:
  Claim in_branch(Claim claim) const {
    return {nested::node_of(graph_.candidate(claim.node)), claim.is_true};
  }

  const LinkGraph& graph_;
  nested::GroupGrid grid_;
  nested::Branch branch_;
};

/// What one assumption leads to, by plain chains or by dynamic ones.
class Reach {
 public:
  Reach(const LinkGraph& graph, Claim start, bool is_dynamic, Tracer& trace)
      : weights_(graph.size()) {
    if (is_dynamic) {
      nested::Branch& branch = trace.run(start);
      for (Node node = 0; node < graph.size(); ++node) {
        const auto index = trace.find(graph.truth(node));
        if (index != nested::Branch::kAbsent) weights_[node] = branch.weight(index);
      }
      return;
    }
    std::vector<std::pair<Claim, int>> queue{{start, 1}};
    std::array<std::vector<bool>, 2> seen;
    seen.fill(std::vector<bool>(graph.size()));
    seen[start.is_true ? 1 : 0][start.node] = true;
    for (std::size_t at = 0; at < queue.size(); ++at) {
      const auto [claim, weight] = queue[at];
      note(graph, claim, weight);
      std::vector<bool>& seen_next = seen[claim.is_true ? 0 : 1];
      for (const Node node : graph.next(claim)) {
        if (!seen_next[node]) queue.push_back({{node, !claim.is_true}, weight + 1});
        seen_next[node] = true;
      }
    }
  }

  /// How many claims it takes to reach the truth about a candidate; 0 if it is not reached.
  int weight(Node node) const { return weights_[node]; }

 private:
  void note(const LinkGraph& graph, Claim claim, int weight) {
    if (claim == graph.truth(claim.node)) weights_[claim.node] = weight;
  }

  std::vector<int> weights_;
};

/// Assumptions of which one is true.
struct CaseList {
  std::vector<Claim> claims;
  std::optional<Group> group{};
};

std::vector<CaseList> splits_of(const LinkGraph& graph, Technique kind) {
  std::vector<CaseList> splits;
  if (kind == Technique::dynamic_double_chains) {
    for (Node node = 0; node < graph.size(); ++node) {
      splits.push_back({{{node, true}, {node, false}}});
    }
    return splits;
  }
  const bool by_cell =
      kind == Technique::cell_forcing_chains || kind == Technique::dynamic_cell_chains;
  for (Group group = by_cell ? 0 : kCells; group < (by_cell ? kCells : kGroups); ++group) {
    if (graph.members(group).size() < 2) continue;
    CaseList& cases = splits.emplace_back(CaseList{{}, group});
    for (const Node member : graph.members(group)) cases.claims.push_back({member, true});
  }
  return splits;
}

void list_contradictions(const LinkGraph& graph, Tracer& trace, Instances& found) {
  for (Node node = 0; node < graph.size(); ++node) {
    nested::Branch& branch = trace.run(graph.truth(node).negated());
    if (!branch.is_contradictory()) continue;
    found.push_back(settle(Technique::dynamic_contradiction_chains, branch.contradiction_weight(),
                           graph.candidate(node), graph.truth(node).is_true));
    found.back().reason = Forcing{.chains = {nested::prove_contradiction(branch)}};
  }
}

Forcing prove(const LinkGraph& graph, const CaseList& cases, Claim conclusion, bool is_dynamic,
              Tracer& trace) {
  std::vector<Chain> chains;
  for (const Claim start : cases.claims) {
    if (is_dynamic) {
      const nested::Branch& branch = trace.run(start);
      chains.push_back(nested::prove_claim(branch, trace.find(conclusion)));
    } else {
      chains.push_back(to_chain(graph, shortest_path(graph, start, {conclusion})));
    }
  }
  if (cases.group) return over_cases(graph, *cases.group, std::move(chains));
  return {.chains = std::move(chains)};
}

}  // namespace

void list_forcing_chains(const Search& search, Technique kind, Instances& found) {
  const LinkGraph& graph = search.workspace.graph(search);
  Tracer trace(graph, search.position);
  if (kind == Technique::dynamic_contradiction_chains) {
    return list_contradictions(graph, trace, found);
  }
  const bool is_dynamic = kind > Technique::dynamic_contradiction_chains;
  const std::vector<CaseList> splits = splits_of(graph, kind);
  std::vector<std::pair<int, const CaseList*>> lightest(graph.size());
  for (const CaseList& cases : splits) {
    std::vector<Reach> reaches;
    for (const Claim start : cases.claims) reaches.emplace_back(graph, start, is_dynamic, trace);
    for (Node node = 0; node < graph.size(); ++node) {
      const auto reaches_node = [node](const Reach& reach) { return reach.weight(node) > 0; };
      if (!std::all_of(reaches.begin(), reaches.end(), reaches_node)) continue;
      int claims = 0;
      for (const Reach& reach : reaches) claims += reach.weight(node);
      if (lightest[node].second == nullptr || claims < lightest[node].first) {
        lightest[node] = {claims, &cases};
      }
    }
  }
  for (Node node = 0; node < graph.size(); ++node) {
    const auto [claims, cases] = lightest[node];
    if (cases == nullptr) continue;
    found.push_back(settle(kind, claims, graph.candidate(node), graph.truth(node).is_true));
    found.back().reason = prove(graph, *cases, graph.truth(node), is_dynamic, trace);
  }
}

}  // namespace sudoku::internal
