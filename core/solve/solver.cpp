#include "solve/solver.hpp"

#include "solve/weighted_search.hpp"

namespace sudoku::internal {

void solve_batch(std::span<const Grid> puzzles, std::span<Grid> answers,
                 std::span<std::uint8_t> found, InstructionSet /*set*/) {
  for (std::size_t k = 0; k < puzzles.size(); ++k) {
    WeightedSearch search(puzzles[k]);
    found[k] = static_cast<std::uint8_t>(search.count(1));
    answers[k] = found[k] != 0 ? search.solution() : puzzles[k];
  }
}

void count_batch(std::span<const Grid> puzzles, std::uint64_t limit,
                 std::span<std::uint64_t> counts, InstructionSet /*set*/) {
  for (std::size_t k = 0; k < puzzles.size(); ++k) {
    counts[k] = WeightedSearch(puzzles[k]).count(limit);
  }
}

void find_rivals_batch(std::span<const RivalQuery> queries, std::span<std::uint8_t> found,
                       InstructionSet /*set*/) {
  for (std::size_t k = 0; k < queries.size(); ++k) {
    WeightedSearch search(queries[k].puzzle);
    search.forbid(queries[k].cell, queries[k].digit);
    found[k] = static_cast<std::uint8_t>(search.count(1));
  }
}

}  // namespace sudoku::internal
