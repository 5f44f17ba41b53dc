#include "solve/verdict.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <vector>

#include "solve/puzzle_span.hpp"
#include "support/reference.hpp"

using namespace sudoku::internal;
using namespace sudoku::testing;

namespace {

Grid only(const Grid& puzzle, CellSet cells) {
  Grid kept{};
  for (const Cell cell : cells) kept[cell] = puzzle[cell];
  return kept;
}

// A proper puzzle with one given mistyped, so that it has no solution.
Grid mistyped_puzzle(Random& random, bool clashing) {
  const Grid proper = random_minimal_puzzle(random);
  while (true) {
    Grid puzzle = proper;
    const auto cell = static_cast<Cell>(random.below(kCells));
    if (puzzle[cell] == kBlank) continue;
    puzzle[cell] = static_cast<Digit>(1 + random.below(9));
    if (find_clash(puzzle).has_value() == clashing && reference_solutions(puzzle, 1).empty()) {
      return puzzle;
    }
  }
}

}  // namespace

TEST_CASE("a verdict gives the count and exactly the cells on which solutions differ") {
  Random random(21);
  int ambiguous = 0;
  for (int round = 0; round < 60; ++round) {
    const Grid puzzle = random_solvable_puzzle(random, 32 + round / 3);
    const std::vector<Grid> solutions = reference_solutions(puzzle, SIZE_MAX);
    CellSet differing;
    for (const Grid& solution : solutions) {
      for (Cell cell = 0; cell < kCells; ++cell) {
        if (solution[cell] != solutions[0][cell]) differing.insert(cell);
      }
    }
    const Verdict verdict = judge(puzzle, 1'000'000);
    CHECK(verdict.outcome == (solutions.size() == 1 ? Outcome::one : Outcome::several));
    CHECK(verdict.count == solutions.size());
    CHECK_FALSE(verdict.stopped_at_limit);
    CHECK(std::count(solutions.begin(), solutions.end(), verdict.solution) == 1);
    CHECK((verdict.undecided == differing));
    ambiguous += solutions.size() > 1 ? 1 : 0;
  }
  CHECK(ambiguous > 10);
  CHECK(ambiguous < 50);
}

TEST_CASE("counting stops at the limit and says so") {
  const Verdict verdict = judge(Grid{}, 5000);
  CHECK(verdict.outcome == Outcome::several);
  CHECK(verdict.count == 5000);
  CHECK(verdict.stopped_at_limit);
  CHECK(verdict.undecided.size() == kCells);
}

TEST_CASE("a diagnosis gives a minimal conflict, and misses no correction outside it") {
  Random random(22);
  for (int round = 0; round < 8; ++round) {
    const bool clashing = round % 4 == 0;
    const Grid puzzle = mistyped_puzzle(random, clashing);
    CAPTURE(to_line(puzzle));
    CHECK(judge(puzzle, 2).outcome == (clashing ? Outcome::clash : Outcome::none));

    const Diagnosis diagnosis = diagnose(puzzle);
    CHECK_FALSE(diagnosis.corrections.empty());
    CHECK(diagnosis.corrections == find_corrections(marks_of(puzzle), CellSet::all()));
    CHECK(judge(only(puzzle, diagnosis.conflict), 2).count == 0);
    for (const Cell cell : diagnosis.conflict) {
      const Grid eased = only(puzzle, diagnosis.conflict - CellSet::of(cell));
      const Grid solution = judge(eased, 2).solution;
      CHECK(is_solved(solution));
      CHECK(keeps_givens(eased, solution));
    }
  }
}
