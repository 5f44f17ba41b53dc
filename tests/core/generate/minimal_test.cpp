#include "generate/puzzles.hpp"

#include <doctest/doctest.h>

#include <vector>

#include "board/rules.hpp"
#include "support/reference.hpp"

using namespace sudoku::internal;
using namespace sudoku::testing;

TEST_CASE("removing spare givens keeps the solution, leaves none spare, and ignores neighbours") {
  Random random(1);
  std::vector<Grid> puzzles;
  std::vector<Grid> solutions;
  for (const std::uint32_t spare : {0, 1, 5, 20, 40, 1000}) {
    Grid& puzzle = puzzles.emplace_back(random_minimal_puzzle(random));
    solutions.push_back(reference_solutions(puzzle, 1).front());
    for (std::uint32_t added = 0; added < spare; ++added) {
      const std::uint32_t cell = random.below(kCells);
      puzzle[cell] = solutions.back()[cell];
    }
  }
  const std::size_t different = puzzles.size();
  for (std::size_t k = 0; k < 600; ++k) {
    puzzles.push_back(puzzles[k]);
    solutions.push_back(solutions[k]);
  }
  std::vector<Grid> minimal = puzzles;
  remove_spare_givens(minimal, solutions);

  CHECK(minimal[0] == puzzles[0]);
  for (std::size_t k = different; k < minimal.size(); ++k) {
    REQUIRE(minimal[k] == minimal[k % different]);
  }
  for (std::size_t k = 0; k < different; ++k) {
    CHECK(keeps_givens(minimal[k], puzzles[k]));
    CHECK(reference_solutions(minimal[k], 2) == std::vector{solutions[k]});
    for (Cell cell = 0; cell < kCells; ++cell) {
      Grid fewer = minimal[k];
      fewer[cell] = kBlank;
      if (fewer != minimal[k]) CHECK(reference_solutions(fewer, 2).size() == 2);
    }
  }
}
