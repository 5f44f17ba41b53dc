#include "solve/solver.hpp"

#include <cassert>
#include <optional>
#include <vector>

#include "solve/kernel/task.hpp"
#include "solve/ordered.hpp"
#include "solve/weighted_search.hpp"

// The lane kernel goes first. What it gives up on goes to the weighted search.
namespace sudoku::internal {
namespace {

using kernel::GuessOrder;
using kernel::kGaveUp;

std::optional<Grid> solve_steadily(const Grid& puzzle, GuessOrder order) {
  return order == GuessOrder::reading ? first_solution(puzzle) : weighted_solution(puzzle);
}

void solve_in_order(GuessOrder order, std::span<const Grid> puzzles, std::span<Grid> answers,
                    std::span<std::uint8_t> found, InstructionSet set) {
  assert(answers.size() >= puzzles.size() && found.size() >= puzzles.size());
  std::vector<std::uint64_t> counts(puzzles.size());
  kernel::run({.size = puzzles.size(),
               .puzzles = puzzles.data(),
               .order = order,
               .counts = counts.data(),
               .answers = answers.data()},
              set);
  for (std::size_t k = 0; k < puzzles.size(); ++k) {
    found[k] = 1;
    if (counts[k] == 1) continue;
    const auto answer = counts[k] == kGaveUp ? solve_steadily(puzzles[k], order) : std::nullopt;
    found[k] = answer ? 1 : 0;
    answers[k] = answer.value_or(puzzles[k]);
  }
}

}  // namespace

void solve_batch(std::span<const Grid> puzzles, std::span<Grid> answers,
                 std::span<std::uint8_t> found, InstructionSet set) {
  solve_in_order(GuessOrder::fastest, puzzles, answers, found, set);
}

void backtrack_batch(std::span<const Grid> puzzles, std::span<Grid> answers,
                     std::span<std::uint8_t> found, InstructionSet set) {
  solve_in_order(GuessOrder::reading, puzzles, answers, found, set);
}

void count_batch(std::span<const Grid> puzzles, std::uint64_t limit,
                 std::span<std::uint64_t> counts, InstructionSet set) {
  assert(limit >= 1 && counts.size() >= puzzles.size());
  kernel::run(
      {.size = puzzles.size(), .puzzles = puzzles.data(), .limit = limit, .counts = counts.data()},
      set);
  for (std::size_t k = 0; k < puzzles.size(); ++k) {
    if (counts[k] == kGaveUp) counts[k] = WeightedSearch(puzzles[k]).count(limit);
  }
}

void find_rivals_batch(std::span<const RivalQuery> queries, std::span<std::uint8_t> found,
                       InstructionSet set) {
  assert(found.size() >= queries.size());
  std::vector<std::uint64_t> counts(queries.size());
  kernel::run({.size = queries.size(), .queries = queries.data(), .counts = counts.data()}, set);
  for (std::size_t k = 0; k < queries.size(); ++k) {
    if (counts[k] == kGaveUp) {
      WeightedSearch search(queries[k].puzzle);
      search.forbid(queries[k].cell, queries[k].digit);
      counts[k] = search.count(1);
    }
    found[k] = static_cast<std::uint8_t>(counts[k]);
  }
}

}  // namespace sudoku::internal
