// Reasoning that remembers what it has found (see Trace): Nishio within one digit, and dynamic
// forcing chains over the whole position.
#include <algorithm>
#include <span>

#include "logic/chains/paths.hpp"
#include "logic/chains/split.hpp"
#include "logic/chains/workspace.hpp"
#include "logic/techniques/finders.hpp"

namespace sudoku::internal {
namespace {

constexpr std::array kSplitTechniques{
    Technique::dynamic_double_chains, Technique::dynamic_cell_chains,
    Technique::dynamic_region_chains, Technique::dynamic_contradiction_chains};

std::optional<Refutation> lightest_contradiction(const LinkGraph& graph, Trace& trace) {
  std::optional<Refutation> best;
  for (Node node = 0; node < graph.size(); ++node) {
    trace.run(graph, graph.truth(node).negated());
    if (!trace.is_contradictory()) continue;
    const Candidate candidate = graph.candidate(node);
    const Refutation found{trace.contradiction_weight(), candidate.cell, candidate.digit, node};
    if (found.is_before(best)) best = found;
  }
  return best;
}

// Of a split's cases exactly one is right. So the wrong assumption about each candidate is traced
// once and kept, and each right one is then compared with the wrong ones of its splits.
class DynamicChainFinder {
 public:
  DynamicChainFinder(const LinkGraph& graph, ChainWorkspace& space)
      : graph_(graph), wrong_(space.wrong_traces), right_(space.trace) {}

  std::optional<Split> find() {
    if (wrong_.size() < graph_.size()) wrong_.resize(graph_.size());
    for (Node node = 0; node < graph_.size(); ++node) try_wrong(node);
    for (Node node = 0; node < graph_.size(); ++node) try_right(node);
    if (best_.claims == Split::kNone) return std::nullopt;
    return best_;
  }

  Forcing prove(const Split& split) {
    if (split.kind == SplitKind::contradiction) {
      return {.chains = {wrong_[split.first].proof_of_contradiction()}};
    }
    std::vector<Chain> chains;
    const auto add_case = [&](Claim assumption) {
      right_.run(graph_, assumption);
      chains.push_back(right_.proof_of(split.conclusion));
    };
    if (split.kind == SplitKind::true_or_false) {
      for (const bool is_true : {true, false}) add_case({split.first, is_true});
      return {.chains = std::move(chains)};
    }
    for (const Node member : graph_.members(split.group(graph_))) add_case({member, true});
    return over_cases(graph_, split.group(graph_), std::move(chains));
  }

 private:
  void try_wrong(Node node) {
    Trace& trace = wrong_[node];
    trace.run(graph_, graph_.truth(node).negated());
    if (!trace.is_contradictory()) return;
    offer({trace.contradiction_weight(), SplitKind::contradiction, node, 0, graph_.truth(node)});
  }

  void try_right(Node node) {
    const Claim truth = graph_.truth(node);
    if (!truth.is_true && graph_.partners(node).empty()) return;  // nothing would follow
    const bool splits_alone = graph_.members(graph_.groups(node)[0]).size() > 2;
    if (!truth.is_true && !splits_alone) return;
    right_.run(graph_, truth);
    if (splits_alone) {
      const Trace& first_case = truth.is_true ? right_ : wrong_[node];
      compare({0, SplitKind::true_or_false, node}, first_case, {&node, 1});
    }
    for (int rank = 0; rank < 4 && truth.is_true; ++rank) {
      const Split split = Split::over(graph_, node, rank);
      std::array<Node, kSide> others{};
      std::size_t count = 0;
      for (const Node member : graph_.members(split.group(graph_))) {
        if (member != node) others[count++] = member;
      }
      compare(split, split.first == node ? right_ : wrong_[split.first], {others.data(), count});
    }
  }

  /// Offers each claim of the right case that the wrong cases reach too.
  void compare(Split split, const Trace& first_case, std::span<const Node> wrong_cases) {
    for (Trace::Index index = 1; index <= right_.last(); ++index) {
      const Claim claim = right_.claim(index);
      if (!all_reach(wrong_cases, claim)) continue;
      split.claims = right_.weight(index);
      for (const Node node : wrong_cases) {
        if (split.claims > best_.claims) break;
        split.claims += wrong_[node].weight(wrong_[node].find(claim));
      }
      split.conclusion = claim;
      split.arrival = first_case.find(claim);
      offer(split);
    }
  }

  bool all_reach(std::span<const Node> wrong_cases, Claim claim) const {
    return std::all_of(wrong_cases.begin(), wrong_cases.end(),
                       [&](Node node) { return wrong_[node].find(claim) != Trace::kAbsent; });
  }

  void offer(const Split& split) {
    if (split < best_) best_ = split;
  }

  const LinkGraph& graph_;
  std::vector<Trace>& wrong_;
  Trace& right_;
  Split best_;
};

}  // namespace

Found find_nishio(const Search& search) {
  ChainWorkspace& space = search.workspace;
  LinkGraph& graph = space.digit_graph;
  const auto found = space.nishios.best(search.position, [&](Digit digit) {
    graph.build(search.position, *search.background.solution, DigitSet::of(digit));
    return lightest_contradiction(graph, space.trace);
  });
  if (!found) return std::nullopt;
  Deduction deduction = settle(Technique::nishio, found->claims, {found->cell, found->digit},
                               search.is_known_true({found->cell, found->digit}));
  if (space.wants_proofs) {
    graph.build(search.position, *search.background.solution, DigitSet::of(found->digit));
    space.trace.run(graph, graph.truth(found->node).negated());
    deduction.reason = Forcing{.chains = {space.trace.proof_of_contradiction()}};
  }
  return deduction;
}

Found find_dynamic_chains(const Search& search) {
  const LinkGraph& graph = search.workspace.graph(search);
  DynamicChainFinder finder(graph, search.workspace);
  const auto split = finder.find();
  if (!split) return std::nullopt;
  Deduction deduction = settle(kSplitTechniques[static_cast<int>(split->kind)], split->claims,
                               graph.candidate(split->conclusion.node), split->conclusion.is_true);
  if (search.workspace.wants_proofs) deduction.reason = finder.prove(*split);
  return deduction;
}

}  // namespace sudoku::internal
