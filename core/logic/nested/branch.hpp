#pragma once

#include <array>
#include <bitset>
#include <cstdint>
#include <span>
#include <vector>

#include "logic/nested/lemma.hpp"

namespace sudoku::internal::chains {

/// What follows from one assumption, up to the first contradiction: singles, and whatever lemmas
/// it is given when those run out. The order in which claims are drawn decides their premises,
/// and so is part of the scale.
class Branch {
 public:
  /// A claim's place in the branch. The assumption is 1.
  using Index = std::uint16_t;
  static constexpr Index kAbsent = 0;

  /// `source` has `size` nodes, and must outlive the branch's use.
  void start(const GroupGrid& source, int size, Claim assumption);
  /// Goes on from lemmas that hold in grid().
  void add(const Lemmas& lemmas);

  /// What is left. After a contradiction, the claims from first_waiting() on may not be in it yet.
  const GroupGrid& grid() const { return grid_; }
  Index first_waiting() const { return waiting_; }
  /// What was left when the lemma of this claim was found.
  GroupGrid grid_before(Index index) const;

  /// The claims are 1 to last(), not counting the one that contradicts.
  Index last() const { return last_; }
  Claim claim(Index index) const { return entries_[index].claim; }
  Index find(Claim claim) const {
    const Status status = status_[claim.node];
    return is_true(status) == claim.is_true ? index_in(status) : kAbsent;
  }
  /// Null unless the claim comes from a lemma.
  const Lemma* lemma(Index index) const {
    const Entry& entry = entries_[index];
    return entry.cause >= kFirstLemma ? &lemmas_.list[entry.cause - kFirstLemma] : nullptr;
  }
  std::span<const Support> supports(const Lemma& lemma) const {
    return std::span(lemmas_.supports)
        .subspan(lemma.first_support, lemma.end_support - lemma.first_support);
  }
  /// Of a true claim other than the assumption: the group in which it is the last.
  Group group(Index index) const { return entries_[index].cause; }

  bool is_contradictory() const { return is_contradictory_; }
  /// The two sides of the contradiction, the true one first.
  std::array<Index, 2> contradiction() const;
  int contradiction_weight() { return weight(contradiction()[0]) + weight(contradiction()[1]); }

  /// Calls `visit` with the index of each claim that this one follows from. May repeat some.
  template <typename Visit>
  void for_each_premise(Index index, const Visit& visit) const;
  /// The same for the claims that make the members of a group false, but for those spared.
  template <typename Visit>
  void for_each_premise(Support support, const Visit& visit) const {
    const Slots gone = source_->slots(support.group) & ~Slots{support.spared};
    for (const Node member : Members{support.group, gone}) visit(index_in(status_[member]));
  }
  /// Appends this claim and all that it rests on, breadth first as the scale lists them.
  void list_ancestors(Index index, std::vector<Index>& list) const;
  /// How many there are in that list.
  int weight(Index index) {
    if (entries_[index].weight == 0) weigh(index);
    return entries_[index].weight;
  }

 private:
  static constexpr std::uint16_t kFirstLemma = 1024;

  struct Entry {
    Claim claim;
    // Of a true claim, its Group. Of a false one, the Index of a true rival, or kFirstLemma plus
    // the lemma's number.
    std::uint16_t cause;
    std::uint16_t weight;  // 0 until asked for
  };

  // For each node: twice the index of the claim about it, plus one if that says true.
  using Status = std::uint16_t;
  static constexpr bool is_true(Status status) { return (status & 1U) != 0; }
  static constexpr Index index_in(Status status) { return status / 2; }

  void draw_singles();
  bool make_true(Neighbours singles);
  bool falsify_rivals(Index index);
  bool contradict(Claim claim, std::uint16_t cause);
  void weigh(Index index);

  const GroupGrid* source_ = nullptr;
  Index last_ = 0;
  Index waiting_ = 0;
  bool is_contradictory_ = false;
  GroupGrid grid_;
  std::array<Status, kMostNodes> status_;
  Lemmas lemmas_;
  std::vector<Index> round_starts_;  // the first claim of each call of add()
  std::vector<Entry> entries_;
};

template <typename Visit>
void Branch::for_each_premise(Index index, const Visit& visit) const {
  if (index == 1) return;
  const Entry& entry = entries_[index];
  if (const Lemma* const cause = lemma(index)) {
    for (const Support support : supports(*cause)) for_each_premise(support, visit);
  } else if (entry.claim.is_true) {
    for (const Node member : source_->members(entry.cause)) {
      if (member != entry.claim.node) visit(index_in(status_[member]));
    }
  } else {
    visit(entry.cause);
  }
}

}  // namespace sudoku::internal::chains
