#include "logic/nested/split_search.hpp"

#include <algorithm>
#include <utility>

#include "logic/nested/lemma_source.hpp"

namespace sudoku::internal::chains {
namespace {

NodeSet left_in_any_case(Members cases, const Outlook& outlook) {
  NodeSet left;
  for (const Node member : cases) left |= outlook[member];
  return left;
}

}  // namespace

void SplitSearch::start(const GroupGrid& grid, Nesting nesting) {
  open_.for_each([this](Node node) { started_[node] = {}; });
  cases_in_use_ = 0;
  grid_ = grid;
  nodes_ = grid.nodes();
  open_ = grid.open_nodes();
  size_ = nodes_.size();
  nesting_ = nesting;
}

SplitSearch::Case& SplitSearch::case_of(Claim assumption) {
  Case*& started = started_[assumption.node][assumption.is_true ? 1 : 0];
  if (started != nullptr) return *started;
  if (cases_in_use_ == cases_.size()) cases_.emplace_back();
  started = &cases_[cases_in_use_++];
  started->branch.start(grid_, size_, assumption);
  started->is_over = nesting_ == Nesting::none || started->branch.is_contradictory();
  started->floor = 0;
  started->victims.reset();
  return *started;
}

SplitSearch::Cases SplitSearch::cases_of(const Split& split) const {
  if (split.kind == SplitKind::contradiction) return {{split.conclusion.negated()}, 1};
  if (split.kind == SplitKind::true_or_false) {
    return {{Claim{split.first, true}, Claim{split.first, false}}, 2};
  }
  Cases cases;
  for (const Node member : grid_.members(group_of(split))) {
    cases.assumptions[cases.count++] = {member, true};
  }
  return cases;
}

void SplitSearch::look_ahead(Outlook& outlook) {
  constexpr Branch::Index kMostToForget = 24;
  open_.for_each([&](Node node) {
    const Branch& branch = case_of({node, true}).branch;
    outlook[node] = branch.is_contradictory() ? NodeSet() : branch.grid().nodes();
    // Few short branches are needed again, and the next one finds this memory in the cache.
    if (branch.is_contradictory() || branch.last() > kMostToForget) return;
    started_[node][1] = nullptr;
    --cases_in_use_;
  });
}

/// Gives the branch one more round of lemmas.
void SplitSearch::extend(Case& open) {
  Branch& branch = open.branch;
  const auto [lemmas, is_last_resort] = source_.next_lemmas(branch.grid(), nesting_);
  const auto first = static_cast<Branch::Index>(branch.last() + 1);
  branch.add(lemmas);
  open.is_over = lemmas.removals.empty() || branch.is_contradictory();
  if (open.is_over || !is_last_resort) return;
  // No rule had anything else to give, so whatever comes later rests on one of these lemmas.
  open.floor = Split::kNone;
  for (Branch::Index index = first; index <= branch.last() && branch.lemma(index); ++index) {
    if (branch.lemma(index)->split.claims >= open.floor) continue;
    const Goal goal{&branch, index};
    open.floor = std::min(open.floor, branch.weight(index) + lemma_claims({&goal, 1}));
  }
}

Branch::Index SplitSearch::reach(Case& open, Claim claim, int most_claims) {
  while (open.branch.find(claim) == Branch::kAbsent && !open.is_over && open.floor < most_claims) {
    extend(open);
  }
  return open.branch.find(claim);
}

/// The claims inside the lemmas that the goals rest on. A lemma that recurs counts once.
int SplitSearch::lemma_claims(std::span<const Goal> goals) {
  if (nesting_ < Nesting::chains) return 0;
  int claims = 0;
  signatures_.clear();
  for (const auto [branch, goal] : goals) {
    ancestors_.clear();
    branch->list_ancestors(goal, ancestors_);
    for (const Branch::Index index : ancestors_) {
      const Lemma* const lemma = branch->lemma(index);
      if (lemma == nullptr || lemma->split.claims == 0) continue;
      if (std::count(signatures_.begin(), signatures_.end(), lemma->signature) != 0) continue;
      signatures_.push_back(lemma->signature);
      claims += lemma->split.claims;
    }
  }
  return claims;
}

std::optional<Split> SplitSearch::find_easiest(const Outlook& outlook) {
  wants_all_ = false;
  easiest_ = {};
  search(outlook);
  if (easiest_.claims == Split::kNone) return std::nullopt;
  return easiest_;
}

void SplitSearch::find_all(const Outlook& outlook, Lemmas& found) {
  wants_all_ = true;
  easiest_ = {};
  claimants_.clear();
  search(outlook);
  found.clear();
  claimants_.list(found, [&](const Split& split) { open_lemma(split, found); });
}

void SplitSearch::search(const Outlook& outlook) {
  find_contradictions(outlook);
  const auto common_in = [&](Group group) {
    return open_ - left_in_any_case(grid_.members(group), outlook);
  };
  std::bitset<kGroups> is_fruitful;
  for (Group group = 0; group < kGroups; ++group) {
    if (grid_.size(group) < 2) continue;
    const NodeSet common = common_in(group);
    if (common.empty()) continue;
    is_fruitful.set(group);
    compare(split_over(grid_, group), common, outlook);
  }
  // What follows from a candidate being false follows from each of its rivals being true.
  open_.for_each([&](Node node) {
    const auto& groups = kMemberships[node].groups;
    if (grid_.size(groups[0]) <= 2) return;
    const auto is_pair = [this](Group group) { return grid_.size(group) <= 2; };
    if (nesting_ == Nesting::none && std::none_of(groups.begin(), groups.end(), is_pair)) return;
    if (!std::all_of(groups.begin(), groups.end(), [&](Group at) { return is_fruitful[at]; })) {
      return;
    }
    NodeSet common = open_;
    for (const Group group : groups) common &= common_in(group);
    if (!common.empty()) compare({0, SplitKind::true_or_false, node}, common, outlook);
  });
}

/// Takes the branches in turns, the most promising first, so that a short one cuts off the rest.
void SplitSearch::find_contradictions(const Outlook& outlook) {
  std::vector<Case*> waiting;
  open_.for_each([&](Node node) {
    if (outlook[node].empty()) waiting.push_back(&case_of({node, true}));
    for (int rank = 0; rank < kRanks; ++rank) {
      for (const Node rival : grid_.rivals(node, rank)) {
        if (!outlook[rival].empty()) return;
      }
    }
    waiting.push_back(&case_of({node, false}));
  });
  while (true) {
    Case* next = nullptr;
    std::erase_if(waiting, [&](Case* open) {
      if (open->branch.is_contradictory()) offer_contradiction(open->branch);
      if (!open->is_over && (next == nullptr || open->floor < next->floor)) next = open;
      return open->is_over;
    });
    if (next == nullptr || next->floor >= easiest_.claims) return;
    for (const int floor = next->floor; !next->is_over && next->floor == floor;) extend(*next);
  }
}

void SplitSearch::offer_contradiction(Branch& branch) {
  const Claim assumption = branch.claim(1);
  const auto [is, is_not] = branch.contradiction();
  if (branch.weight(is) >= easiest_.claims) return;
  const std::array<Goal, 2> goals{{{&branch, is}, {&branch, is_not}}};
  offer({branch.contradiction_weight() + lemma_claims(goals), SplitKind::contradiction,
         assumption.node, assumption.is_true ? 0 : 1, assumption.negated()});
}

/// What the claims of a case that fails would remove. It has gone as far as can be of use.
const NodeSet& SplitSearch::victims_in(Case& failing) {
  if (!failing.victims) {
    const Branch& branch = failing.branch;
    NodeSet& victims = failing.victims.emplace(nodes_ - branch.grid().nodes());
    for (Branch::Index index = branch.first_waiting(); index <= branch.last(); ++index) {
      const Members members = victims_of(grid_, branch.claim(index));
      victims.insert(members.group, members.slots);
    }
  }
  return *failing.victims;
}

/// Tries each conclusion that the cases might share: those that remove only from `common`.
void SplitSearch::compare(const Split& split, NodeSet common, const Outlook& outlook) {
  const auto [assumptions, count] = cases_of(split);
  const auto fails = [&](Claim claim) { return claim.is_true && outlook[claim.node].empty(); };
  for (const Claim assumption : std::span(assumptions).first(count)) {
    if (fails(assumption)) common &= victims_in(case_of(assumption));
  }
  if (common.empty()) return;
  // The cases that fail come first, as they need not be followed any further.
  std::array<Case*, kSide> cases{};
  for (int at = 0, failing = 0; at < count; ++at) {
    cases[at] = &case_of(assumptions[at]);
    if (fails(assumptions[at])) std::swap(cases[at], cases[failing++]);
  }
  const std::span all_cases = std::span(cases).first(count);
  Group latest = kGroups;
  common.for_each([&](Node node) {
    const Group cell = cell_group(node);
    const Slots spared = grid_.slots(cell) & ~common.in_cell(cell);
    if (std::exchange(latest, cell) != cell && count_of(spared) <= 1) {
      for (const Node kept : Members{cell, spared == 0 ? grid_.slots(cell) : spared}) {
        try_conclusion(split, all_cases, {kept, true});
      }
    }
    try_conclusion(split, all_cases, {node, false});
  });
}

void SplitSearch::try_conclusion(Split split, std::span<Case* const> cases, Claim conclusion) {
  for (Case* const open : cases) {
    if (open->is_over && open->branch.find(conclusion) == Branch::kAbsent) return;
  }
  const int most_claims = most_claims_to_lead(conclusion);
  std::array<Goal, kSide> goals;
  for (std::size_t at = 0; at < cases.size(); ++at) {
    Branch& branch = cases[at]->branch;
    goals[at] = {&branch, reach(*cases[at], conclusion, most_claims - split.claims)};
    if (goals[at].index == Branch::kAbsent) return;
    split.claims += branch.weight(goals[at].index);
    if (split.claims > most_claims) return;
    // Following the next case is dear, so first see whether the lemmas so far rule it out.
    if (at + 1 < cases.size() && cases[at + 1]->branch.find(conclusion) == Branch::kAbsent &&
        split.claims + lemma_claims(std::span(goals).first(at + 1)) >= most_claims) {
      return;
    }
  }
  split.claims += lemma_claims(std::span(goals).first(cases.size()));
  split.conclusion = conclusion;
  split.arrival = case_of({split.first, true}).branch.find(conclusion);
  offer(split);
}

int SplitSearch::most_claims_to_lead(Claim conclusion) const {
  if (!wants_all_) return easiest_.claims;
  int most = 0;
  for (const Node victim : victims_of(grid_, conclusion)) {
    const Split* const leader = claimants_.of(victim);
    most = std::max(most, leader == nullptr ? Split::kNone : leader->claims);
  }
  return most;
}

void SplitSearch::offer(const Split& split) {
  if (wants_all_) {
    for (const Node victim : victims_of(grid_, split.conclusion)) claimants_.offer(victim, split);
  } else if (split < easiest_) {
    easiest_ = split;
  }
}

std::vector<Goal> SplitSearch::goals_of(const Split& split) {
  const auto [assumptions, count] = cases_of(split);
  std::vector<Goal> goals;
  for (int at = 0; at < count; ++at) {
    Case& open = case_of(assumptions[at]);
    if (split.kind != SplitKind::contradiction) {
      goals.push_back({&open.branch, reach(open, split.conclusion, Split::kNone)});
      continue;
    }
    while (!open.is_over) extend(open);
    for (const Branch::Index side : open.branch.contradiction()) {
      goals.push_back({&open.branch, side});
    }
  }
  return goals;
}

void SplitSearch::open_lemma(const Split& split, Lemmas& found) {
  Lemma& lemma = found.open(technique_of(split.kind, nesting_), split);
  std::bitset<kGroups> is_listed;
  const auto support = [&](Group group) {
    if (!is_listed[group]) found.support(group, grid_.slots(group));
    is_listed.set(group);
  };
  if (split.kind == SplitKind::cell || split.kind == SplitKind::region) {
    support(group_of(split));
  }
  for (const auto [branch, goal] : goals_of(split)) {
    ancestors_.clear();
    branch->list_ancestors(goal, ancestors_);
    for (const Branch::Index index : ancestors_) {
      lemma.signature = stir(lemma.signature, branch->claim(index));
      if (index > 1 && branch->claim(index).is_true) support(branch->group(index));
    }
  }
}

NodeSet common_victims(const GroupGrid& grid, const Outlook& outlook) {
  const NodeSet open = grid.open_nodes();
  NodeSet victims;
  for (Group group = 0; group < kGroups; ++group) {
    if (grid.size(group) >= 2) victims |= open - left_in_any_case(grid.members(group), outlook);
  }
  return victims;
}

Technique technique_of(SplitKind kind, Nesting nesting) {
  switch (nesting) {
    case Nesting::none: break;
    case Nesting::patterns: return Technique::dynamic_plus_chains;
    case Nesting::chains: return Technique::nested_chains;
    case Nesting::forcing_chains: return Technique::nested_multiple_chains;
    default: return Technique::nested_dynamic_chains;
  }
  constexpr std::array kTechniques{Technique::dynamic_double_chains, Technique::dynamic_cell_chains,
                                   Technique::dynamic_region_chains,
                                   Technique::dynamic_contradiction_chains};
  return kTechniques[static_cast<int>(kind)];
}

}  // namespace sudoku::internal::chains
