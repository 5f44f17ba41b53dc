#pragma once

#include <array>
#include <memory>
#include <optional>

#include "logic/chains/spread.hpp"
#include "logic/chains/walk.hpp"
#include "logic/nested/dynamic_finder.hpp"
#include "logic/search.hpp"

namespace sudoku::internal::chains {

/// The lightest Nishio in a digit, which holds for as long as the digit's places stay the same.
struct NishioEntry {
  static constexpr int kNone = Split::kNone;

  CellSet places;
  int claims = kNone;
  Node node = 0;
};

/// What the chain finders share within one puzzle.
class Memory {
 public:
  /// The links of the position. Needs the solution.
  LinkGraph& graph(const Search& search);
  /// Those of that graph.
  const CandidateSet& candidates() const { return graphed_; }
  /// From every candidate of that graph, before round 1.
  Spread& fresh_spread();
  /// The same after its last round, going on from where it was left.
  const Spread& finished_spread();

  // Made when first asked for.
  Walk& walk();
  DynamicFinder& dynamic_finder();

  std::array<NishioEntry, kSide> nishios{};

  // Scratch space.
  Spread partial_spread;
  std::vector<Lanes> lanes;

 private:
  CandidateSet graphed_;
  LinkGraph graph_;
  Spread spread_;
  bool is_spread_started_ = false;
  std::unique_ptr<Walk> walk_;
  std::unique_ptr<DynamicFinder> dynamic_finder_;
};

}  // namespace sudoku::internal::chains
