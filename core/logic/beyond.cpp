#include "logic/beyond.hpp"

#include <vector>

#include "logic/chains/workspace.hpp"

namespace sudoku::internal {
namespace {

constexpr int kNestedChainTenths = 95;

Found find_link(const Search& search) {
  for (const auto find : {find_naked_single, find_hidden_single, find_pointing, find_claiming}) {
    if (Found found = find(search)) return found;
  }
  for (const auto find : {find_naked_set, find_hidden_set, find_fish}) {
    if (Found found = find(search, 2)) return found;
  }
  return std::nullopt;
}

/// The candidates that can still be true after an assumption. Empty if it fails.
CandidateSet survivors(const Search& search, Candidate assumption) {
  CandidateGrid trial = search.position;
  trial.place(assumption.cell, assumption.digit);
  Changes changes = trial.take_changes();
  while (const Found link = find_link({trial, search.background, changes, search.workspace})) {
    link->removals.remove_from(trial);
    if (link->placement) trial.place(link->placement->cell, link->placement->digit);
    changes.add(trial.take_changes());
  }
  CandidateSet left(trial, CellSet::all(), DigitSet::all());
  for (const Cell cell : CellSet::all() - trial.blanks()) left.insert({cell, trial.digits()[cell]});
  if (left.cells() != CellSet::all()) return {};
  for (const Digit digit : DigitSet::all()) {
    for (const CellSet unit : kUnitSets) {
      if ((left.places(digit) & unit).empty()) return {};
    }
  }
  return left;
}

}  // namespace

int least_tenths_beyond(const Search& search) {
  const LinkGraph& graph = search.workspace.graph(search);
  std::vector<CandidateSet> outcomes;
  for (Node node = 0; node < graph.size(); ++node) {
    outcomes.push_back(survivors(search, graph.candidate(node)));
    if (outcomes.back().empty()) return base_tenths(Technique::from_solution);
  }
  for (Group group = 0; group < kGroups; ++group) {
    if (graph.members(group).empty()) continue;
    for (const Digit digit : DigitSet::all()) {
      CellSet always_false = search.position.places(digit);
      for (const Node member : graph.members(group)) always_false -= outcomes[member].places(digit);
      if (!always_false.empty()) return base_tenths(Technique::from_solution);
    }
  }
  return kNestedChainTenths;
}

}  // namespace sudoku::internal
