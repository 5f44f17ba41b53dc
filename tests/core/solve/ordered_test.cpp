#include "solve/ordered.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <vector>

#include "solve/solver.hpp"
#include "support/reference.hpp"

using namespace sudoku::internal;
using namespace sudoku::testing;

TEST_CASE("ordered solutions are the smallest, in reading order") {
  Random random(31);
  std::vector<Grid> puzzles;
  std::vector<Grid> smallest;
  for (int round = 0; round < 100; ++round) {
    puzzles.push_back(random_solvable_puzzle(random, 30 + round / 10));
    std::vector<Grid> solutions = reference_solutions(puzzles.back(), SIZE_MAX);
    std::sort(solutions.begin(), solutions.end());
    solutions.resize(std::min<std::size_t>(solutions.size(), 5));
    CHECK(first_solutions(puzzles.back(), 5) == solutions);
    smallest.push_back(solutions[0]);
  }
  for (const InstructionSet set : usable_instruction_sets()) {
    std::vector<Grid> answers(puzzles.size());
    std::vector<std::uint8_t> found(puzzles.size());
    backtrack_batch(puzzles, answers, found, set);
    CHECK(answers == smallest);
  }
}

TEST_CASE("the empty grid gives the smallest of all grids") {
  CHECK(
      first_solution(PencilMarks{}) ==
      grid_of("123456789456789123789123456214365897365897214897214365531642978642978531978531642"));
}
