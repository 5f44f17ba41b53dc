#include "logic/chains/trace.hpp"

#include <utility>

namespace sudoku::internal {

void Trace::run(const LinkGraph& graph, Claim assumption) {
  graph_ = &graph;
  if (entries_.size() < graph.size() + 2U) entries_.resize(graph.size() + 2U);
  status_.assign(graph.size(), 0);
  is_contradictory_ = false;
  last_ = 1;
  entries_[1] = {assumption, 0, 1};
  status_[assumption.node] = assumption.is_true ? 3 : 2;
  if (assumption.is_true) falsify_rivals(1);

  std::array<GroupSum, kGroups> sums = graph.sums();
  for (Index index = 1; index <= last_; ++index) {
    if (claim(index).is_true) continue;
    const Index before = last_;
    if (!fill_groups(claim(index).node, sums)) return;
    for (Index fresh = before, end = last_; fresh < end;) {
      if (!falsify_rivals(++fresh)) return;
    }
  }
}

/// Makes the rivals of a true claim false. Returns false on a contradiction.
bool Trace::falsify_rivals(Index index) {
  Index last = last_;
  for (const Node rival : graph_->rivals(claim(index).node)) {
    const Status status = status_[rival];
    if (is_true(status)) {
      last_ = last;
      contradict({rival, false}, index);
      return false;
    }
    // Written and then kept or not, because a branch here cannot be predicted.
    entries_[last + 1] = {{rival, false}, index, 0};
    const Index is_new = status == 0 ? 1 : 0;
    last += is_new;
    status_[rival] = static_cast<Status>(status + is_new * 2 * last);
  }
  last_ = last;
  return true;
}

/// Takes a false node out of its groups, and makes true what is left alone in one.
bool Trace::fill_groups(Node node, std::array<GroupSum, kGroups>& sums) {
  for (const Group group : graph_->groups(node)) {
    const GroupSum left = sums[group] -= sum_of(node);
    if (count_in(left) != 1) continue;
    const Claim single{last_in(left), true};
    Status& status = status_[single.node];
    if (is_true(status)) continue;
    if (status != 0) {
      contradict(single, group);
      return false;
    }
    entries_[++last_] = {single, group, 0};
    status = static_cast<Status>(2 * last_ + 1);
  }
  return true;
}

void Trace::contradict(Claim claim, std::uint16_t cause) {
  entries_[contradicting()] = {claim, cause, 0};
  is_contradictory_ = true;
}

template <typename Visit>
void Trace::for_each_premise(Index index, const Visit& visit) const {
  if (index == 1) return;
  const Entry& entry = entries_[index];
  if (!entry.claim.is_true) return visit(entry.cause);
  for (const Node member : graph_->members(entry.cause)) {
    if (member != entry.claim.node) visit(index_in(status_[member]));
  }
}

int Trace::weight(Index index) {
  Entry& entry = entries_[index];
  if (entry.weight != 0) return entry.weight;
  int claims = 1;
  if (!entry.claim.is_true || graph_->members(entry.cause).size() == 2) {
    for_each_premise(index, [&](Index premise) { claims += weight(premise); });
  } else {
    std::bitset<kMostNodes + 2> seen;
    claims = count_unseen(index, seen);
  }
  entry.weight = static_cast<std::uint16_t>(claims);
  return claims;
}

int Trace::count_unseen(Index index, std::bitset<kMostNodes + 2>& seen) const {
  seen[index] = true;
  int claims = 1;
  for_each_premise(index, [&](Index premise) {
    if (!seen[premise]) claims += count_unseen(premise, seen);
  });
  return claims;
}

/// Adds a claim after its premises, depth first, so that the proof reads in long runs.
int Trace::add_to_proof(Index index, std::vector<int>& places, Chain& chain) const {
  if (places[index] >= 0) return places[index];
  const Entry& entry = entries_[index];
  Fact fact{graph_->candidate(entry.claim.node), entry.claim.is_true, std::nullopt, {}};
  for_each_premise(index, [&](Index premise) {
    fact.premises.push_back(add_to_proof(premise, places, chain));
    fact.unit = unit_of_group(
        fact.is_true ? entry.cause : graph_->group_between(claim(premise), entry.claim.node));
  });
  chain.push_back(std::move(fact));
  return places[index] = static_cast<int>(chain.size()) - 1;
}

Chain Trace::proof(std::initializer_list<Index> goals) const {
  std::vector<int> places(entries_.size(), -1);
  Chain chain;
  for (const Index goal : goals) add_to_proof(goal, places, chain);
  return chain;
}

}  // namespace sudoku::internal
