#pragma once

#include <array>
#include <optional>
#include <span>
#include <vector>

#include "logic/chains/link_graph.hpp"

namespace sudoku::internal::chains {

/// Follows the links from many assumptions at once, one to a bit ("lane"). Each lane assumes of
/// one candidate the opposite of what the solution says, since only that can be refuted. Only the
/// cells' right candidates are tracked; the claims between them follow from those.
///
///   round 0:  assumed true --weak--> false --strong--> true      (or assumed false --strong-->)
///   round 1:          true --weak--> false --strong--> true      and so on
class Spread {
 public:
  /// By cell: the lanes of one block in which its right candidate is false, or true, so far.
  struct Round {
    std::array<Lanes, kCells> is_false;
    std::array<Lanes, kCells> is_true;
  };

  // Each runs round 0. The graph must not change while the spread is in use.
  void start(const LinkGraph& graph);
  /// Only the links within each of these digits.
  void start_in_digits(const LinkGraph& graph, DigitSet digits);
  /// Only the strong links in cells, and only as far as cycles need: nothing becomes true.
  void start_in_cells(const LinkGraph& graph);

  /// Runs one more round. False if that adds nothing.
  bool advance();

  int rounds() const { return rounds_; }
  const Round& after(int round, int block) const { return history_[round * blocks_ + block]; }
  const Round& latest(int block) const { return after(rounds_ - 1, block); }
  /// Those that it follows.
  std::span<const LinkGraph::Arrow> arrows() const { return arrows_; }

  /// The ends of their strong links.
  GroupGrid paired_nodes() const;

  /// A claim's opposite follows from it, by a chain of so many claims.
  struct Refuted {
    Node node;
    int claims;
  };
  /// Advances until an assumption is refuted, and gives the first such. Call it after a start.
  std::optional<Refuted> shortest_refutation();

  /// More rounds than any chain has.
  static constexpr int kNever = 2 * kMostNodes;
  /// The first round in which the assumption about `source` makes the cell's right candidate false.
  int round_of(Node source, Cell cell) const {
    const int block = graph_->lane(source) / Lanes::kCount;
    const int lane = graph_->lane(source) % Lanes::kCount;
    if (!latest(block).is_false[cell].has(lane)) return kNever;
    int round = 0;
    while (!after(round, block).is_false[cell].has(lane)) ++round;
    return round;
  }

 private:
  void start_rounds(const LinkGraph& graph);
  template <typename Within>
  void assume(CellSet cells, const Within& within);
  Lanes meeting(int round, int block) const;

  const LinkGraph* graph_ = nullptr;
  int blocks_ = 0;
  int rounds_ = 0;
  bool is_over_ = false;
  bool wants_trues_ = false;
  std::span<const LinkGraph::Arrow> arrows_;
  std::span<const LinkGraph::Conflict> conflicts_;
  std::vector<LinkGraph::Arrow> some_arrows_;
  std::vector<LinkGraph::Conflict> some_conflicts_;
  std::vector<Round> history_;  // never shrinks
};

}  // namespace sudoku::internal::chains
