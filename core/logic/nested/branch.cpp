#include "logic/nested/branch.hpp"

#include <algorithm>
#include <utility>

namespace sudoku::internal::nested {

void Branch::start(const GroupGrid& source, int size, Claim assumption) {
  if (entries_.size() < size + 2U) entries_.resize(size + 2U);
  source_ = &source;
  grid_ = source;
  status_.fill(0);
  is_filled_.fill(0);
  lemmas_.clear();
  round_starts_.clear();
  is_contradictory_ = false;
  last_ = 1;
  entries_[1] = {assumption, 0, 1};
  status_[assumption.node] = assumption.is_true ? 3 : 2;
  if (assumption.is_true) falsify_rivals(1);
  waiting_ = 1;
  draw_singles();
}

void Branch::add(const Lemmas& lemmas) {
  round_starts_.push_back(waiting_);
  int latest = -1;
  for (const auto [node, number] : lemmas.removals) {
    if (status_[node] != 0) continue;
    if (std::exchange(latest, number) != number) {
      const Lemma& lemma = lemmas.list[number];
      lemmas_.open(lemma.technique, lemma.split).signature = lemma.signature;
      for (std::uint32_t at = lemma.first_support; at < lemma.end_support; ++at) {
        lemmas_.support(lemmas.supports[at].group, lemmas.supports[at].spared);
      }
    }
    const auto cause = static_cast<std::uint16_t>(kFirstLemma + lemmas_.list.size() - 1);
    entries_[++last_] = {{node, false}, cause, 0};
    status_[node] = static_cast<Status>(2 * last_);
  }
  draw_singles();
}

GroupGrid Branch::grid_before(Index index) const {
  const Index end = *--std::upper_bound(round_starts_.begin(), round_starts_.end(), index);
  GroupGrid grid = *source_;
  for (Index at = 1; at < end; ++at) {
    if (!claim(at).is_true) grid.erase(claim(at).node);
  }
  return grid;
}

/// Takes each false claim out of its groups, and makes true what is left alone in one.
void Branch::draw_singles() {
  for (Index index = waiting_; index <= last_; ++index) {
    const auto [node, is_skipped] = claim(index);
    if (is_skipped) continue;
    unsigned single_ranks = grid_.erase(node);
    // A group that is left with its true member says nothing new.
    for (unsigned rank = 0; rank < kRanks; ++rank) {
      single_ranks &= ~(unsigned{is_filled_[kMemberships[node].groups[rank]]} << rank);
    }
    if (single_ranks == 0) continue;
    waiting_ = index;
    const Index before = last_;
    for (unsigned ranks = single_ranks; ranks != 0; ranks &= ranks - 1) {
      const Group group = kMemberships[node].groups[first_of(ranks)];
      const Node single = *grid_.members(group);
      Status& status = status_[single];
      if (is_true(status)) continue;
      if (status != 0) return contradict({single, true}, group);
      entries_[++last_] = {{single, true}, group, 0};
      status = static_cast<Status>(2 * last_ + 1);
    }
    for (Index fresh = before, end = last_; fresh < end;) {
      if (!falsify_rivals(++fresh)) return;
    }
  }
  waiting_ = static_cast<Index>(last_ + 1);
}

/// Makes the rivals of a true claim false. Returns false on a contradiction.
bool Branch::falsify_rivals(Index index) {
  const Node node = claim(index).node;
  Index last = last_;
  for (int rank = 0; rank < kRanks; ++rank) {
    is_filled_[kMemberships[node].groups[rank]] = 1;
    for (const Node rival : grid_.rivals(node, rank)) {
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
  }
  last_ = last;
  return true;
}

void Branch::contradict(Claim claim, std::uint16_t cause) {
  entries_[last_ + 1] = {claim, cause, 0};
  is_contradictory_ = true;
}

std::array<Branch::Index, 2> Branch::contradiction() const {
  const auto late = static_cast<Index>(last_ + 1);
  const Index early = find(claim(late).negated());
  if (claim(late).is_true) return {late, early};
  return {early, late};
}

void Branch::list_ancestors(Index index, std::vector<Index>& list) const {
  std::bitset<kMostNodes + 2> seen;
  const auto add = [&](Index premise) {
    if (!seen[premise]) list.push_back(premise);
    seen[premise] = true;
  };
  std::size_t next = list.size();
  for (add(index); next < list.size(); ++next) {
    const Index at = list[next];
    if (at > 1 && claim(at).is_true) {
      Index latest = kAbsent;  // the one that left it alone comes first
      for_each_premise(at, [&](Index premise) { latest = std::max(latest, premise); });
      add(latest);
    }
    for_each_premise(at, add);
  }
}

void Branch::weigh(Index index) {
  Entry& entry = entries_[index];
  if (entry.claim.is_true ? source_->size(entry.cause) == 2 : lemma(index) == nullptr) {
    for_each_premise(
        index, [&](Index only) { entry.weight = static_cast<std::uint16_t>(weight(only) + 1); });
    return;
  }
  std::array<std::uint64_t, kMostNodes / 64 + 1> seen{};
  std::array<Index, kMostNodes + 3> list;
  std::uint16_t count = 1;
  list[0] = index;
  for (std::uint16_t next = 0; next < count; ++next) {
    for_each_premise(list[next], [&](Index premise) {
      std::uint64_t& word = seen[premise / 64];
      list[count] = premise;
      count += static_cast<std::uint16_t>(~(word >> (premise % 64)) & 1U);
      word |= std::uint64_t{1} << (premise % 64);
    });
  }
  entry.weight = count;
}

}  // namespace sudoku::internal::nested
