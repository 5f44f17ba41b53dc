#include "logic/chains/workspace.hpp"

#include "logic/nested/dynamic_finder.hpp"

namespace sudoku::internal {

ChainWorkspace::ChainWorkspace(bool with_proofs) : wants_proofs(with_proofs) {}
ChainWorkspace::~ChainWorkspace() = default;

nested::DynamicFinder& ChainWorkspace::dynamic_finder() {
  if (!dynamic_finder_) dynamic_finder_ = std::make_unique<nested::DynamicFinder>();
  return *dynamic_finder_;
}

const LinkGraph& ChainWorkspace::graph(const Search& search) {
  const CandidateSet candidates(search.position, CellSet::all(), DigitSet::all());
  if (candidates != graphed_) {
    graph_.build(search.position, *search.background.solution, DigitSet::all());
    graphed_ = candidates;
    are_spreads_started_ = false;
  }
  return graph_;
}

std::vector<Spread>& ChainWorkspace::fresh_spreads(const Search& search) {
  spreads_.resize((graph(search).size() + Spread::kLanes - 1) / Spread::kLanes);
  Node first = 0;
  for (Spread& spread : spreads_) {
    spread.start(graph_, first);
    first += Spread::kLanes;
  }
  are_spreads_started_ = true;
  return spreads_;
}

const std::vector<Spread>& ChainWorkspace::finished_spreads(const Search& search) {
  graph(search);
  if (!are_spreads_started_) fresh_spreads(search);
  for (Spread& spread : spreads_) {
    while (spread.advance()) {
    }
  }
  return spreads_;
}

}  // namespace sudoku::internal
