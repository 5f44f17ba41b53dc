#pragma once

#include <bitset>
#include <cstdint>
#include <initializer_list>
#include <vector>

#include "logic/chains/link_graph.hpp"
#include "logic/deduction.hpp"

namespace sudoku::internal {

/// Everything that singles make of one assumption, up to the first contradiction. Unlike a plain
/// chain it remembers: a candidate is true once all others in one of its groups are false.
/// The order in which claims are drawn decides their premises, and so is part of the scale.
class Trace {
 public:
  /// A claim's place in the trace. The assumption is 1.
  using Index = std::uint16_t;
  static constexpr Index kAbsent = 0;

  void run(const LinkGraph& graph, Claim assumption);

  /// The claims are 1 to last(), not counting the one that contradicts.
  Index last() const { return last_; }
  Claim claim(Index index) const { return entries_[index].claim; }
  Index find(Claim claim) const {
    const Status status = status_[claim.node];
    return is_true(status) == claim.is_true ? index_in(status) : kAbsent;
  }
  /// How many claims it takes to reach this one, itself included.
  int weight(Index index);

  bool is_contradictory() const { return is_contradictory_; }
  /// The weights of both sides of the contradiction.
  int contradiction_weight() { return weight(contradicted()) + weight(contradicting()); }

  Chain proof_of(Claim claim) const { return proof({find(claim)}); }
  Chain proof_of_contradiction() const { return proof({contradicted(), contradicting()}); }

 private:
  struct Entry {
    Claim claim;
    std::uint16_t cause;   // of a true claim, its Group; of a false one, the Index of a true rival
    std::uint16_t weight;  // 0 until asked for
  };

  // For each node: twice the index of the claim about it, plus one if that says true.
  using Status = std::uint16_t;
  static constexpr bool is_true(Status status) { return (status & 1U) != 0; }
  static constexpr Index index_in(Status status) { return status / 2; }

  bool falsify_rivals(Index index);
  bool fill_groups(Node node, std::array<GroupSum, kGroups>& sums);
  void contradict(Claim claim, std::uint16_t cause);

  Index contradicting() const { return static_cast<Index>(last_ + 1); }
  Index contradicted() const { return find(claim(contradicting()).negated()); }

  template <typename Visit>
  void for_each_premise(Index index, const Visit& visit) const;
  int count_unseen(Index index, std::bitset<kMostNodes + 2>& seen) const;
  int add_to_proof(Index index, std::vector<int>& places, Chain& chain) const;
  Chain proof(std::initializer_list<Index> goals) const;

  const LinkGraph* graph_ = nullptr;
  std::vector<Entry> entries_;
  std::vector<Status> status_;
  Index last_ = 0;
  bool is_contradictory_ = false;
};

}  // namespace sudoku::internal
