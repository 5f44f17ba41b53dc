#pragma once

#include <array>
#include <cstdint>
#include <memory>

#include "logic/nested/lemma_source.hpp"
#include "logic/search.hpp"

namespace sudoku::internal::chains {

/// How many searches for lemmas one puzzle may take: some minutes' work, where the hardest known
/// puzzles need about a second's.
inline constexpr std::int64_t kLemmaBudget = 100'000'000;

/// Finds the dynamic chains of one puzzle, at any nesting. From one step to the next it keeps what
/// each candidate leads to, since that can only grow as the position loses candidates.
class DynamicFinder {
 public:
  explicit DynamicFinder(std::int64_t budget = kLemmaBudget) : source_(budget) {}

  /// The easiest step. Once the budget is used up, that is Technique::from_solution.
  Found find(const Search& search, Nesting nesting);
  /// Whether there is a step, for much less work.
  bool can_find(const CandidateGrid& position, Nesting nesting);

 private:
  struct Forecast {
    Outlook outlook;
    NodeSet known;  // the nodes whose outlook has been set, at this step or before
  };

  Forecast& forecast(Nesting nesting);
  /// Brings the outlook of a node up to date. False if the node fails.
  bool update(const GroupGrid& grid, const NodeSet& nodes, Nesting nesting, Node node);

  LemmaSource source_;
  SplitSearch search_{source_};
  std::array<std::unique_ptr<Forecast>, kNestings> forecasts_;
};

}  // namespace sudoku::internal::chains
