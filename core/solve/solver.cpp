#include "solve/solver.hpp"

#include <algorithm>
#include <cassert>
#include <optional>
#include <vector>

#include "solve/kernel/workload.hpp"
#include "solve/ordered.hpp"
#include "solve/weighted_search.hpp"

// The lane kernel goes first. What it gives up on goes to the weighted search.
namespace sudoku::internal {
namespace {

using kernel::GuessOrder;
using kernel::kGaveUp;

std::optional<Grid> solve_steadily(const PencilMarks& puzzle, GuessOrder order) {
  return order == GuessOrder::reading ? first_solution(puzzle) : weighted_solution(puzzle);
}

void solve_in_order(GuessOrder order, PuzzleSpan puzzles, std::span<Grid> answers,
                    std::span<std::uint8_t> found, InstructionSet set) {
  assert(answers.size() >= puzzles.size() && found.size() >= puzzles.size());
  // A lone puzzle costs no allocation.
  std::uint64_t lone_count = 0;
  std::vector<std::uint64_t> many_counts(puzzles.size() > 1 ? puzzles.size() : 0);
  std::uint64_t* counts = many_counts.empty() ? &lone_count : many_counts.data();
  kernel::run({.size = puzzles.size(),
               .grids = puzzles.grids(),
               .marks = puzzles.marks(),
               .order = order,
               .counts = counts,
               .answers = answers.data()},
              set);
  for (std::size_t k = 0; k < puzzles.size(); ++k) {
    found[k] = 1;
    if (counts[k] == 1) continue;
    const auto answer =
        counts[k] == kGaveUp ? solve_steadily(puzzles.marks_at(k), order) : std::nullopt;
    found[k] = answer ? 1 : 0;
    answers[k] = answer.value_or(puzzles.givens_at(k));
  }
}

void count_up_to(std::uint64_t limit, PuzzleSpan puzzles, std::span<std::uint64_t> counts,
                 Grid* solutions, InstructionSet set) {
  assert(counts.size() >= puzzles.size());
  kernel::run({.size = puzzles.size(),
               .grids = puzzles.grids(),
               .marks = puzzles.marks(),
               .limit = limit,
               .counts = counts.data(),
               .answers = solutions},
              set);
  for (std::size_t k = 0; k < puzzles.size(); ++k) {
    if (counts[k] != kGaveUp) continue;
    WeightedSearch search(puzzles.marks_at(k));
    counts[k] = search.count(limit);
    if (solutions != nullptr) solutions[k] = search.solution();
  }
}

}  // namespace

void solve_batch(PuzzleSpan puzzles, std::span<Grid> answers, std::span<std::uint8_t> found,
                 InstructionSet set) {
  solve_in_order(GuessOrder::fastest, puzzles, answers, found, set);
}

void backtrack_batch(PuzzleSpan puzzles, std::span<Grid> answers, std::span<std::uint8_t> found,
                     InstructionSet set) {
  solve_in_order(GuessOrder::reading, puzzles, answers, found, set);
}

void count_batch(PuzzleSpan puzzles, std::uint64_t limit, std::span<std::uint64_t> counts,
                 InstructionSet set) {
  assert(limit >= 1);
  count_up_to(limit, puzzles, counts, nullptr, set);
}

void count_and_solve_batch(PuzzleSpan puzzles, std::uint64_t limit, std::span<std::uint64_t> counts,
                           std::span<Grid> solutions, InstructionSet set) {
  assert(limit >= 2 && solutions.size() >= puzzles.size());
  count_up_to(limit, puzzles, counts, solutions.data(), set);
}

void gather_batch(PuzzleSpan puzzles, std::size_t limit, std::span<Grid> solutions,
                  std::span<std::uint64_t> counts, InstructionSet set) {
  assert(limit >= 1 && counts.size() >= puzzles.size() &&
         solutions.size() >= limit * puzzles.size());
  kernel::run({.size = puzzles.size(),
               .grids = puzzles.grids(),
               .marks = puzzles.marks(),
               .limit = limit,
               .counts = counts.data(),
               .answers = solutions.data(),
               .answers_each = limit},
              set);
  for (std::size_t k = 0; k < puzzles.size(); ++k) {
    if (counts[k] != kGaveUp) continue;
    const std::vector<Grid> found = first_solutions(puzzles.marks_at(k), limit);
    std::copy(found.begin(), found.end(), &solutions[k * limit]);
    counts[k] = found.size();
  }
}

}  // namespace sudoku::internal
