#pragma once

#include <cstdint>
#include <tuple>

#include "logic/chains/link_graph.hpp"

namespace sudoku::internal {

/// Between equally long reasonings, the scale prefers them in this order.
enum class SplitKind : std::uint8_t { true_or_false, cell, region, contradiction };

/// Reasoning by cases that all end in one conclusion.
struct Split {
  static constexpr int kNone = 1 << 20;

  int claims = kNone;  // over all cases
  SplitKind kind = SplitKind::contradiction;
  Node first = 0;  // the candidate of the first case
  int rank = 0;    // which of that candidate's groups holds the cases
  Claim conclusion{};
  int arrival = 0;  // how early the first case reaches the conclusion

  /// The cases are the members of one of `member`'s groups.
  static Split over(const LinkGraph& graph, Node member, int rank) {
    const Node first = graph.members(graph.groups(member)[rank]).front();
    return {0, rank == 0 ? SplitKind::cell : SplitKind::region, first, rank};
  }

  Group group(const LinkGraph& graph) const { return graph.groups(first)[rank]; }

  /// Lower is easier; placing a digit comes before removing one.
  bool operator<(const Split& other) const { return key() < other.key(); }

 private:
  std::tuple<int, SplitKind, Node, int, bool, int> key() const {
    return {claims, kind, first, rank, !conclusion.is_true, arrival};
  }
};

}  // namespace sudoku::internal
