#include "logic/nested/dynamic_finder.hpp"

#include "logic/chains/memory.hpp"
#include "logic/nested/lemma.hpp"
#include "logic/nested/prove.hpp"
#include "logic/techniques/finders.hpp"

namespace sudoku::internal {
namespace chains {
namespace {

/// Lemmas take for granted that a candidate which is alone in a group has no rival.
bool has_single(const CandidateGrid& position, const GroupGrid& grid) {
  for (Group group = 0; group < kGroups; ++group) {
    if (grid.size(group) == 1 && position.blanks().contains(cell_group(*grid.members(group)))) {
      return true;
    }
  }
  return false;
}

}  // namespace

DynamicFinder::Forecast& DynamicFinder::forecast(Nesting nesting) {
  std::unique_ptr<Forecast>& forecast = forecasts_[static_cast<int>(nesting)];
  if (!forecast) forecast = std::make_unique<Forecast>();
  return *forecast;
}

bool DynamicFinder::update(const GroupGrid& grid, const NodeSet& nodes, Nesting nesting,
                           Node node) {
  Forecast& own = forecast(nesting);
  NodeSet& outlook = own.outlook[node];
  NodeSet left = nodes;
  // What a lower nesting removes, this one would too.
  if (nesting > Nesting::patterns) {
    const Forecast& lower = forecast(static_cast<Nesting>(static_cast<int>(nesting) - 1));
    if (lower.known.contains(node)) left &= lower.outlook[node];
  }
  if (own.known.contains(node)) left &= outlook;
  if (!own.known.contains(node) || left != outlook) {
    own.known.insert(node);
    GroupGrid trial = grid;
    const bool holds = trial.remove(nodes - left) && trial.contains(node) && trial.place(node) &&
                       source_.exhaust(trial, nesting);
    outlook = holds ? trial.nodes() : NodeSet();
  }
  return !outlook.empty();
}

bool DynamicFinder::can_find(const CandidateGrid& position, Nesting nesting) {
  const GroupGrid grid(position);
  const NodeSet nodes = grid.nodes();
  source_.set_roomy_units(roomy_units_of(position));
  bool all_hold = true;
  grid.open_nodes().for_each(
      [&](Node node) { all_hold = all_hold && update(grid, nodes, nesting, node); });
  return !all_hold || !common_victims(grid, forecast(nesting).outlook).empty();
}

Found DynamicFinder::find(const Search& search, Nesting nesting) {
  const GroupGrid grid(search.position);
  Outlook& outlook = forecast(nesting).outlook;
  search_.start(grid, nesting);
  if (nesting == Nesting::none) {
    search_.look_ahead(outlook);
  } else {
    if (has_single(search.position, grid)) return std::nullopt;
    source_.set_roomy_units(roomy_units_of(search.position));
    const NodeSet nodes = grid.nodes();
    grid.open_nodes().for_each([&](Node node) { update(grid, nodes, nesting, node); });
  }
  const std::optional<Split> split = search_.find_easiest(outlook);
  if (nesting != Nesting::none && source_.is_spent()) {
    return Deduction{.technique = Technique::from_solution,
                     .tenths = base_tenths(technique_of(SplitKind::contradiction, nesting))};
  }
  if (!split) return std::nullopt;
  Deduction deduction = settle(technique_of(split->kind, nesting), split->claims,
                               candidate_of(split->conclusion.node), split->conclusion.is_true);
  if (search.workspace.wants_proofs) {
    const LemmaSource::OffTheBooks free_work(source_);
    deduction.reason = prove_split(search_, *split, search.position);
  }
  return deduction;
}

}  // namespace chains

Found find_dynamic_chains(const Search& search, Nesting nesting) {
  return search.workspace.memory().dynamic_finder().find(search, nesting);
}

Found find_lower_bound(const Search& search) {
  const bool patterns_do =
      search.workspace.memory().dynamic_finder().can_find(search.position, Nesting::patterns);
  return Deduction{.technique = Technique::from_solution,
                   .tenths = base_tenths(patterns_do ? Technique::dynamic_plus_chains
                                                     : Technique::nested_chains)};
}

}  // namespace sudoku::internal
