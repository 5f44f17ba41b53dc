#pragma once

#include <array>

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

struct ClaimRange {
  int fewest;
  int most;
};

class CycleFinder {
 public:
  /// The shortest cycle of one kind (x_cycle, y_cycle or mixed_cycle) that removes something; of
  /// several, the one from the first candidate.
  std::optional<Cycle> shortest(const LinkGraph& graph, const CandidateGrid& position,
                                Technique kind, ClaimRange claims);

 private:
  /// A weak link and then a strong one.
  struct Hop {
    Node via;   // claimed false
    Node node;  // claimed true
  };
  struct Visit {
    Hop hop;
    int previous;
    int claims;  // in a cycle that closes right after this visit
  };
  struct Stop {
    int ring = 0;  // shared by nodes that lie on cycles with each other; 0 if those remove nothing
    int first_hop = 0;
    int end_hop = 0;
    int visited_from = -1;
  };

  bool may_take_part(Node node) const;
  template <typename Take>
  void for_each_hop(Node from, const Take& take) const;
  bool find_rings();
  bool mark_ring(CellSet cells, const std::array<Node, kCells>& true_nodes, int ring);
  void list_hops();
  std::optional<Cycle> shortest_from(Node source, ClaimRange claims);
  std::optional<Cycle> close(int visit, Node last) const;

  const LinkGraph* graph_ = nullptr;
  const CandidateGrid* position_ = nullptr;
  Technique kind_ = Technique::mixed_cycle;
  std::vector<Stop> stops_;  // by node
  std::vector<Hop> hops_;
  std::vector<Visit> visits_;
};

}  // namespace sudoku::internal
