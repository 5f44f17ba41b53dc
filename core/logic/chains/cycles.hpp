#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "logic/chains/paths.hpp"

namespace sudoku::internal {

/// A path that comes back to its first claim. It can be read backwards too, so its candidates are
/// true and false by turns, and a candidate that sees its digit in both halves is false.
struct Cycle {
  Path path;  // the first claim is not repeated at the end
  CandidateSet removals;
};

class CycleFinder {
 public:
  CycleFinder(const LinkGraph& graph, const Position& position);

  /// The shortest cycle of one kind (x_cycle, y_cycle or mixed_cycle) that removes something and
  /// has at most `most_claims`; of several, the one from the first candidate.
  std::optional<Cycle> shortest(Technique kind, int most_claims);

 private:
  struct Visit {
    Node node;  // claimed true
    Node via;   // claimed false, just before it
    int previous;
    int claims;  // in a cycle that closes right after this visit
  };

  void mark_ring(CellSet cells, const std::array<Node, kCells>& true_nodes);
  std::optional<Cycle> shortest_from(Node source, Technique kind, int most_claims);
  std::optional<Cycle> close(int visit, Node last) const;

  const LinkGraph& graph_;
  const Position& position_;
  // Nodes that lie on cycles with each other share a number; 0 if their cycles remove nothing.
  std::array<std::uint8_t, kMostNodes> rings_{};
  std::uint8_t ring_count_ = 0;
  std::vector<Visit> visits_;
};

}  // namespace sudoku::internal
