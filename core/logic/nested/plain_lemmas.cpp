// Reach says which candidates go, and only for those is a chain then walked.
#include "logic/nested/plain_lemmas.hpp"

namespace sudoku::internal::chains {
namespace {

struct FamilyEntry {
  Family family;
  Technique cycle;
  Technique chain;
};

// In the scale's order. There is no chain of the Y family.
constexpr int kX = 0;
constexpr int kY = 1;
constexpr int kMixed = 2;
constexpr std::array<FamilyEntry, 3> kFamilies{
    {{kXFamily, Technique::x_cycle, Technique::x_chain},
     {kYFamily, Technique::y_cycle, Technique::y_cycle},
     {kMixedFamily, Technique::mixed_cycle, Technique::forcing_chain}}};

constexpr int kShortestSingle = 4;

}  // namespace

NodeSet PlainLemmaFinder::victims(const GroupGrid& grid, bool with_splits) {
  reach_.run(grid, with_splits, Reach::Wanted::removals);
  return reach_.refuted.empty() ? reach_.split_victims : reach_.refuted;
}

void PlainLemmaFinder::find(const GroupGrid& grid, bool with_splits, Lemmas& found) {
  found.clear();
  reach_.run(grid, with_splits, Reach::Wanted::starts_too);
  if (!reach_.refuted.empty()) {
    find_singles(grid, found);
  } else if (!reach_.split_victims.empty()) {
    find_splits(grid, found);
  }
}

void PlainLemmaFinder::find_singles(const GroupGrid& grid, Lemmas& found) {
  singles_.clear();
  paths_.clear();
  refuted_ = {};
  reach_.refuted.for_each([&](Node node) { refuted_.insert(candidate_of(node)); });
  for (const int family : {kX, kY, kMixed}) {
    paired_[family] = paired_nodes(grid, kFamilies[family].family);
  }
  for (const int family : {kX, kMixed}) {
    reach_.forced.for_each([&](Node node) { try_chain(grid, family, {node, false}); });
    reach_.refuted.for_each([&](Node node) { try_chain(grid, family, {node, true}); });
  }
  for (const int family : {kX, kY, kMixed}) {
    if (reach_.looping.empty()) break;
    int longest = 0;
    reach_.refuted.for_each([&](Node node) {
      longest = std::max(longest, longest_to_lead(kFamilies[family].cycle, node));
    });
    reach_.looping.for_each([&](Node node) { try_cycles(grid, family, node, longest); });
  }
  singles_.list(found, [&](const Single& single) { open_single(grid, single, found); });
}

/// With more claims than this, the technique is not the easiest way to remove the victim.
int PlainLemmaFinder::longest_to_lead(Technique technique, Node victim) const {
  const Single* const leader = singles_.of(victim);
  if (leader == nullptr) return Walk::kAnyLength;
  const int spare = leader->tenths - base_tenths(technique);
  if (spare < 0) return 0;
  if (spare == length_bonus(leader->claims)) return leader->claims;
  const int bonus = spare < length_bonus(leader->claims) ? spare : spare - 1;
  return 2 + ((bonus % 2 == 0 ? 4 : 6) << (bonus / 2));
}

void PlainLemmaFinder::try_chain(const GroupGrid& grid, int family, Claim assumption) {
  const Technique technique = kFamilies[family].chain;
  const Members victims = victims_of(grid, assumption.negated());
  int longest = 0;
  for (const Node victim : victims) longest = std::max(longest, longest_to_lead(technique, victim));
  GroupGrid& passable = paired_[family];
  const bool is_paired = passable.contains(assumption.node);
  if (longest < kShortestSingle || (!is_paired && !assumption.is_true)) return;

  passable.insert(assumption.node);
  walk_.run({grid, passable, kFamilies[family].family, longest}, assumption, true);
  if (!is_paired) passable.erase(assumption.node);
  const Walk::Index end = walk_.find(assumption.negated());
  if (end == Walk::kAbsent) return;
  const int claims = walk_[end].length;
  const Single chain{chain_tenths(technique, claims),
                     claims,
                     family,
                     assumption.node,
                     assumption.is_true ? Single::from_true : Single::from_false,
                     0,
                     paths_.size()};
  keep_path(end);
  for (const Node victim : victims) singles_.offer(victim, chain);
}

void PlainLemmaFinder::try_cycles(const GroupGrid& grid, int family, Node start, int longest) {
  if (longest < kShortestSingle || !paired_[family].contains(start)) return;
  const Walk::Route route{grid, paired_[family], kFamilies[family].family, longest - 1};
  walk_.run(route, {start, true}, false);
  walk_.for_each_cycle(route, [&](const Walk::Cycle& found) {
    try_cycle(grid,
              {chain_tenths(kFamilies[family].cycle, found.claims), found.claims, family, start,
               Single::cycle, found.arrival, paths_.size()},
              found);
  });
}

void PlainLemmaFinder::try_cycle(const GroupGrid& grid, const Single& cycle,
                                 const Walk::Cycle& found) {
  const CandidateSet victims = walk_.victims_of(found, refuted_);
  bool leads = false;
  for (Digit digit = 1; digit <= kSide; ++digit) {
    for (const Cell cell : victims.places(digit)) {
      const Node victim = node_of({cell, digit});
      leads = leads || singles_.of(victim) == nullptr || cycle < *singles_.of(victim);
      singles_.offer(victim, cycle);
    }
  }
  if (!leads) return;
  const Walk::Index end = found.end;
  const Node closer = found.closer;
  const Group strong = strong_link(grid, kFamilies[cycle.family].family, closer, cycle.start);
  const Group weak = kMemberships[closer].groups[shared_rank(walk_[end].claim.node, closer)];
  paths_.push_back({{cycle.start, true}, 0, strong, 0});
  paths_.push_back({{closer, false}, 0, weak, 0});
  keep_path(end);
}

void PlainLemmaFinder::keep_path(Walk::Index end) {
  for (; end != Walk::kAbsent; end = walk_[end].previous) paths_.push_back(walk_[end]);
}

void PlainLemmaFinder::open_single(const GroupGrid& grid, const Single& single,
                                   Lemmas& found) const {
  const bool is_cycle = single.kind == Single::cycle;
  const std::span path(&paths_[single.path], single.claims + (is_cycle ? 1U : 0U));
  const FamilyEntry& entry = kFamilies[single.family];
  Lemma& lemma =
      found.open(is_cycle ? entry.cycle : entry.chain, {.claims = single.claims,
                                                        .first = single.start,
                                                        .conclusion = path[is_cycle ? 2 : 0].claim,
                                                        .arrival = path[1].claim.node});
  for (const Walk::Visit& visit : path) lemma.signature = stir(lemma.signature, visit.claim);
  // The scale reads a cycle both ways, so it counts the groups of the weak links too.
  for (const Walk::Visit& visit : path.first(path.size() - 1)) {
    if (is_cycle || visit.claim.is_true) found.support(visit.group, grid.slots(visit.group));
  }
}

void PlainLemmaFinder::find_splits(const GroupGrid& grid, Lemmas& found) {
  splits_.clear();
  walked_.clear();
  passable_ = paired_nodes(grid, kMixedFamily);
  reach_.split_victims.for_each([&](Node node) { passable_.insert(node); });
  for (Group group = 0; group < kGroups; ++group) {
    if (reach_.splits[group]) try_split(grid, group);
  }
  splits_.list(found, [&](const Split& split) { open_split(grid, split, found); });
}

const Walk& PlainLemmaFinder::walk_from(const GroupGrid& grid, Node node) {
  const std::size_t at = std::find(walked_.begin(), walked_.end(), node) - walked_.begin();
  if (at == walks_.size()) walks_.emplace_back();
  if (at == walked_.size()) {
    walked_.push_back(node);
    walks_[at].run({grid, passable_}, {node, true}, false);
  }
  return walks_[at];
}

void PlainLemmaFinder::try_split(const GroupGrid& grid, Group group) {
  std::array<const Walk*, kSide> cases{};
  std::size_t count = 0;
  for (const Node member : grid.members(group)) cases[count++] = &walk_from(grid, member);
  Split split = split_over(grid, group);
  for (Walk::Index index = 1; index <= cases[0]->last(); ++index) {
    split.conclusion = (*cases[0])[index].claim;
    split.arrival = index;
    split.claims = 0;
    std::size_t at = 0;
    for (; at < count && cases[at]->find(split.conclusion) != Walk::kAbsent; ++at) {
      split.claims += (*cases[at])[cases[at]->find(split.conclusion)].length;
    }
    if (at < count) continue;
    for (const Node victim : victims_of(grid, split.conclusion)) splits_.offer(victim, split);
  }
}

void PlainLemmaFinder::open_split(const GroupGrid& grid, const Split& split, Lemmas& found) {
  Lemma& lemma = found.open(split.kind == SplitKind::cell ? Technique::cell_forcing_chains
                                                          : Technique::region_forcing_chains,
                            split);
  const Group cases = group_of(split);
  found.support(cases, grid.slots(cases));
  for (const Node member : grid.members(cases)) {
    const Walk& walk = walk_from(grid, member);
    for (Walk::Index at = walk.find(split.conclusion); at != Walk::kAbsent;
         at = walk[at].previous) {
      lemma.signature = stir(lemma.signature, walk[at].claim);
      if (at > 1 && walk[at].claim.is_true) {
        found.support(walk[at].group, grid.slots(walk[at].group));
      }
    }
  }
}

}  // namespace sudoku::internal::chains
