#pragma once

#include <span>
#include <vector>

#include "logic/player/chain_graph.hpp"
#include "logic/search.hpp"

namespace sudoku::internal {

/// The strong links of a chain, in order.
using Route = std::vector<ChainGraph::Arc>;

/// How many strong links a chain may have.
struct LinkRange {
  static constexpr int kAny = kCells * kSide;

  int fewest = 2;
  int most = kAny;
};

/// For each candidate that a chain removes, one of the shortest such chains. Unless the search asks
/// for all, only those that are shortest of all.
std::vector<Route> shortest_routes(const Search& search, const ChainGraph& graph, LinkRange links);

/// Calls `visit(first, second)` for every chain of two strong links.
template <typename Visit>
void for_each_link_pair(const ChainGraph& graph, const Visit& visit) {
  for (const ChainGraph::Arc& first : graph.arcs()) {
    for (const ChainGraph::Vertex rival : graph.rivals(first.to)) {
      if (rival == first.from) continue;
      for (const ChainGraph::Arc& second : graph.arcs_from(rival)) {
        if (second.to != first.to) visit(first, second);
      }
    }
  }
}

enum class Loops : std::uint8_t { ignored, used };

/// What the chain removes, if anything.
Found conclude_chain(const CandidateGrid& position, const ChainGraph& graph,
                     std::span<const ChainGraph::Arc> route, Technique technique, Loops loops);

}  // namespace sudoku::internal
