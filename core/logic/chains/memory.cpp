#include "logic/chains/memory.hpp"

namespace sudoku::internal {

ChainWorkspace::ChainWorkspace(bool with_proofs) : wants_proofs(with_proofs) {}
ChainWorkspace::~ChainWorkspace() = default;

chains::Memory& ChainWorkspace::memory() {
  if (!memory_) memory_ = std::make_unique<chains::Memory>();
  return *memory_;
}

namespace chains {

LinkGraph& Memory::graph(const Search& search) {
  const CandidateSet candidates(search.position, CellSet::all(), DigitSet::all());
  if (candidates != graphed_) {
    graph_.update(search.position, *search.background.solution);
    graphed_ = candidates;
    is_spread_started_ = false;
  }
  return graph_;
}

Spread& Memory::fresh_spread() {
  spread_.start(graph_);
  is_spread_started_ = true;
  return spread_;
}

const Spread& Memory::finished_spread() {
  if (!is_spread_started_) fresh_spread();
  while (spread_.advance()) {
  }
  return spread_;
}

Walk& Memory::walk() {
  if (!walk_) walk_ = std::make_unique<Walk>();
  return *walk_;
}

DynamicFinder& Memory::dynamic_finder() {
  if (!dynamic_finder_) dynamic_finder_ = std::make_unique<DynamicFinder>();
  return *dynamic_finder_;
}

}  // namespace chains
}  // namespace sudoku::internal
