// Puzzles given as candidates.
#include <doctest/doctest.h>

#include <algorithm>
#include <vector>

#include "solve/ordered.hpp"
#include "solve/solver.hpp"
#include "solve/verdict.hpp"
#include "solve/weighted_search.hpp"
#include "support/reference.hpp"

using namespace sudoku::internal;
using namespace sudoku::testing;

namespace {

constexpr std::uint64_t kNoLimit = 1'000'000;

struct Case {
  PencilMarks marks;
  std::vector<Grid> solutions;  // ascending
};

// Ambiguous puzzles with a few candidates struck out, which leaves none, one or several solutions.
std::vector<Case> cases() {
  Random random(12);
  std::vector<Case> made(120);
  for (Case& each : made) {
    const Grid givens = random_solvable_puzzle(random, 33);
    each = {marks_of(givens), reference_solutions(givens, SIZE_MAX)};
    for (int strike = 0; strike < 12; ++strike) {
      const auto cell = static_cast<Cell>(random.below(kCells));
      if (!each.marks[cell].empty()) continue;
      const auto digit = static_cast<Digit>(1 + random.below(kSide));
      each.marks[cell] = DigitSet::all() - DigitSet::of(digit);
      std::erase_if(each.solutions, [&](const Grid& grid) { return grid[cell] == digit; });
    }
    std::ranges::sort(each.solutions);
  }
  return made;
}

}  // namespace

TEST_CASE("every search keeps within the marks") {
  int kinds[3] = {};
  for (const auto& [marks, solutions] : cases()) {
    ++kinds[std::min<std::size_t>(solutions.size(), 2)];
    CHECK(WeightedSearch(marks).count(kNoLimit) == solutions.size());
    CHECK(first_solutions(marks, SIZE_MAX) == solutions);
    CHECK(judge(marks, kNoLimit).count == solutions.size());
    for (const InstructionSet set : usable_instruction_sets()) {
      Grid answer{};
      std::uint8_t found = 0;
      backtrack_batch({&marks, 1}, {&answer, 1}, {&found, 1}, set);
      CHECK(answer == (solutions.empty() ? givens_of(marks) : solutions.front()));
      solve_batch({&marks, 1}, {&answer, 1}, {&found, 1}, set);
      CHECK(found == (solutions.empty() ? 0 : 1));
      CHECK(std::ranges::count(solutions, answer) == found);
    }
  }
  CHECK(std::ranges::min(kinds) > 5);
}

TEST_CASE("marks with no solution have a minimal conflict, and corrections that work") {
  int corrections = 0;
  for (const auto& [marks, solutions] : cases()) {
    if (!solutions.empty() || corrections > 20) continue;
    const Diagnosis diagnosis = diagnose(marks);
    PencilMarks conflict{};
    for (const Cell cell : diagnosis.conflict) conflict[cell] = marks[cell];
    CHECK(judge(conflict, 2).count == 0);
    for (const Cell cell : diagnosis.conflict) {
      PencilMarks eased = conflict;
      eased[cell] = {};
      CHECK(weighted_solution(eased).has_value());
    }
    for (const Correction& correction : diagnosis.corrections) {
      CHECK(judge(corrected(marks, correction), 2).outcome == Outcome::one);
      ++corrections;
    }
  }
  CHECK(corrections > 0);
}

TEST_CASE("a position's marks bind the solver only when they are the puzzle") {
  Position position;
  position.givens[0] = 5;
  position.entries[1] = 6;
  position.marks[2] = DigitSet::of(1) | DigitSet::of(2);
  PencilMarks expected = marks_of(position.givens);
  CHECK((puzzle_marks_of(position) == expected));
  position.marks_are_puzzle = true;
  expected[2] = position.marks[2];
  CHECK((puzzle_marks_of(position) == expected));
}
