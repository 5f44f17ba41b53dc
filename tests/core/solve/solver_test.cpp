#include "solve/solver.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <vector>

#include "board/rules.hpp"
#include "solve/weighted_search.hpp"
#include "support/reference.hpp"

using namespace sudoku::internal;
using namespace sudoku::testing;

namespace {

constexpr std::uint64_t kCountedUpTo = 20;

struct Sample {
  std::vector<Grid> puzzles;
  std::vector<std::uint64_t> counts;
};

// Proper, ambiguous, unsolvable, clashing and complete grids, mixed so that lanes fall out of step.
const Sample& sample() {
  static const Sample made = [] {
    Sample result;
    Random random(11);
    for (int k = 0; k < 1500; ++k) {
      Grid puzzle = k % 50 == 0
                        ? random_minimal_puzzle(random)
                        : random_solvable_puzzle(random, 26 + static_cast<int>(random.below(56)));
      if (k % 3 == 1) puzzle[random.below(kCells)] = static_cast<Digit>(1 + random.below(9));
      result.puzzles.push_back(puzzle);
      result.counts.push_back(reference_solutions(puzzle, kCountedUpTo).size());
    }
    return result;
  }();
  return made;
}

std::vector<Grid> answers_to(std::span<const Grid> puzzles, InstructionSet set) {
  std::vector<Grid> answers(puzzles.size());
  std::vector<std::uint8_t> found(puzzles.size());
  solve_batch(puzzles, answers, found, set);
  return answers;
}

}  // namespace

TEST_CASE("the sample holds every kind of grid") {
  for (const std::uint64_t count :
       {std::uint64_t{0}, std::uint64_t{1}, std::uint64_t{2}, kCountedUpTo}) {
    CHECK(std::count(sample().counts.begin(), sample().counts.end(), count) > 20);
  }
}

TEST_CASE("every kernel counts as the reference does") {
  for (const InstructionSet set : usable_instruction_sets()) {
    CAPTURE(name_of(set));
    std::vector<std::uint64_t> counts(sample().puzzles.size());
    count_batch(sample().puzzles, kCountedUpTo, counts, set);
    CHECK(counts == sample().counts);
  }
}

TEST_CASE("the weighted search counts as the reference does") {
  for (std::size_t k = 0; k < sample().puzzles.size(); ++k) {
    WeightedSearch search(marks_of(sample().puzzles[k]));
    REQUIRE(search.count(kCountedUpTo) == sample().counts[k]);
    if (sample().counts[k] == 0) continue;
    CHECK(is_solved(search.solution()));
    CHECK(keeps_givens(sample().puzzles[k], search.solution()));
  }
}

TEST_CASE("every kernel solves what can be solved, and hands back the rest") {
  const auto& puzzles = sample().puzzles;
  for (const InstructionSet set : usable_instruction_sets()) {
    CAPTURE(name_of(set));
    std::vector<Grid> answers(puzzles.size());
    std::vector<std::uint8_t> found(puzzles.size(), 9);
    solve_batch(puzzles, answers, found, set);
    for (std::size_t k = 0; k < puzzles.size(); ++k) {
      REQUIRE(found[k] == (sample().counts[k] > 0 ? 1 : 0));
      REQUIRE(keeps_givens(puzzles[k], answers[k]));
      REQUIRE((found[k] != 0 ? is_solved(answers[k]) : answers[k] == puzzles[k]));
    }
  }
}

TEST_CASE("an answer depends on neither the kernel nor the batch") {
  const std::span<const Grid> puzzles = sample().puzzles;
  const std::vector<Grid> expected = answers_to(puzzles, InstructionSet::plain);
  for (const InstructionSet set : usable_instruction_sets()) {
    CAPTURE(name_of(set));
    CHECK(answers_to(puzzles, set) == expected);
    for (std::size_t begin = 0, size = 0; begin + size <= puzzles.size(); begin += size++) {
      const std::vector<Grid> part = answers_to(puzzles.subspan(begin, size), set);
      REQUIRE(std::equal(part.begin(), part.end(), &expected[begin]));
    }
  }
}

TEST_CASE("gathering gives every solution of each puzzle that is under the limit") {
  const std::span<const Grid> puzzles = std::span(sample().puzzles).first(200);
  std::vector<Grid> solutions(puzzles.size() * kCountedUpTo);
  std::vector<std::uint64_t> counts(puzzles.size());
  gather_batch(puzzles, kCountedUpTo, solutions, counts);
  for (std::size_t k = 0; k < puzzles.size(); ++k) {
    REQUIRE(counts[k] == sample().counts[k]);
    if (counts[k] == kCountedUpTo) continue;
    const std::vector<Grid> expected = reference_solutions(puzzles[k], kCountedUpTo);
    CHECK(std::is_permutation(expected.begin(), expected.end(), &solutions[k * kCountedUpTo]));
  }
}

TEST_CASE("a count hands back the solution of a proper puzzle") {
  const auto& puzzles = sample().puzzles;
  const std::vector<Grid> answers = answers_to(puzzles, best_instruction_set());
  for (const InstructionSet set : usable_instruction_sets()) {
    std::vector<std::uint64_t> counts(puzzles.size());
    std::vector<Grid> solutions(puzzles.size());
    count_and_solve_batch(puzzles, kCountedUpTo, counts, solutions, set);
    CHECK(counts == sample().counts);
    for (std::size_t k = 0; k < puzzles.size(); ++k) {
      if (counts[k] == 1) REQUIRE(solutions[k] == answers[k]);
    }
  }
}
