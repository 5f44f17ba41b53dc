#include "logic/nested/branch.hpp"

#include <algorithm>
#include <utility>

#include "board/platform.hpp"

namespace sudoku::internal::chains {

/// Returns false on a contradiction, as the next function does.
SUDOKU_INLINE bool Branch::falsify_rivals(Index index) {
  const Node node = claim(index).node;
  const Neighbours rivals = grid_.rivals(node);
  // A group that is left with its true member says nothing new.
  grid_.mark_as_filled(node);
  Entry* const entries = entries_.data();
  unsigned last = last_;
  for (const Neighbours::Entry rival : rivals) {
    const Status status = status_[rival.node];
    if (is_true(status)) {
      last_ = static_cast<Index>(last);
      return contradict({rival.node, false}, index);
    }
    // Written and then kept or not, because a branch here cannot be predicted.
    entries[last + 1] = {{rival.node, false}, index, 0};
    const unsigned is_new = status == 0 ? 1 : 0;
    last += is_new;
    status_[rival.node] = static_cast<Status>(status + is_new * 2 * last);
  }
  last_ = static_cast<Index>(last);
  return true;
}

SUDOKU_INLINE bool Branch::make_true(Neighbours singles) {
  const Index before = last_;
  for (const auto [single, group] : singles) {
    Status& status = status_[single];
    if (is_true(status)) continue;
    if (status != 0) return contradict({single, true}, group);
    entries_[++last_] = {{single, true}, group, 0};
    status = static_cast<Status>(2 * last_ + 1);
  }
  for (Index fresh = before, end = last_; fresh < end;) {
    if (!falsify_rivals(++fresh)) return false;
  }
  return true;
}

void Branch::start(const GroupGrid& source, int size, Claim assumption) {
  if (entries_.size() < size + 2U) entries_.resize(size + 2U);
  source_ = &source;
  grid_ = source;
  status_.fill(0);
  lemmas_.clear();
  round_starts_.clear();
  is_contradictory_ = false;
  last_ = 1;
  entries_[1] = {assumption, 0, 1};
  status_[assumption.node] = assumption.is_true ? 3 : 2;
  if (assumption.is_true) falsify_rivals(1);
  waiting_ = 1;
  draw_singles();
  grid_.unmark();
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
  grid_.unmark();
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
///
/// All that wait are taken out first, with no branch to mispredict. That leaves the order as it
/// is, since a claim that waits is passed over like one that is gone.
void Branch::draw_singles() {
  struct Opening {
    FourSlots singles;
    Index index;
  };
  std::array<Opening, kMostNodes + 1> openings;
  while (waiting_ <= last_) {
    const Index end = last_ + 1;
    std::size_t falses = 0;
    for (Index index = waiting_; index < end; ++index) {
      openings[falses].index = index;
      falses += claim(index).is_true ? 0 : 1;
    }
    std::size_t count = 0;
    for (std::size_t at = 0; at < falses; ++at) {
      const Index index = openings[at].index;
      const FourSlots singles = grid_.erase(claim(index).node).slots;
      openings[count] = {singles, index};
      count += singles != 0 ? 1 : 0;
    }
    for (const auto [singles, index] : std::span(openings).first(count)) {
      waiting_ = index;
      if (!make_true({claim(index).node, singles})) return;
    }
    waiting_ = end;
  }
}

bool Branch::contradict(Claim claim, std::uint16_t cause) {
  entries_[last_ + 1] = {claim, cause, 0};
  is_contradictory_ = true;
  return false;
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
  // A claim that a true rival makes false is counted on the way to that rival, and not listed.
  std::array<std::uint8_t, kMostNodes + 2> is_new;
  std::fill_n(is_new.begin(), last_ + 1, 1);
  std::array<Index, kMostNodes + 3> list;
  list[0] = index;
  unsigned listed = 1;
  unsigned passed = 0;
  for (unsigned next = 0; next < listed; ++next) {
    for_each_premise(list[next], [&](Index premise) {
      const std::uint16_t cause = entries_[premise].cause;
      const bool has_rival = cause != 0 && cause < kFirstLemma;
      passed += has_rival ? std::exchange(is_new[premise], 0) : 0;
      list[listed] = has_rival ? cause : premise;
      listed += std::exchange(is_new[list[listed]], 0);
    });
  }
  entry.weight = static_cast<std::uint16_t>(listed + passed);
}

}  // namespace sudoku::internal::chains
