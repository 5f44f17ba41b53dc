#include "variant/solve/verdict.hpp"

#include <doctest/doctest.h>

#include <algorithm>

#include "support/variant_reference.hpp"
#include "variant/solve/random_puzzle.hpp"

namespace sudoku::internal::variant {
namespace {

std::size_t plain_count(const Rules& rules, const Marks& marks) {
  return PlainSolver(rules, marks).solutions(2).size();
}

Marks minimal_givens(const RandomPuzzle& puzzle) {
  Marks marks = marks_of(puzzle.solution);
  Solver solver(puzzle.rules);
  Budget budget;
  for (std::size_t k = 0; k < marks.size(); ++k) {
    DigitMask& cell = marks[k * 7 % marks.size()];
    const DigitMask given = std::exchange(cell, 0);
    if (solver.count(marks, 2, budget).solutions > 1) cell = given;
  }
  return marks;
}

void check_corrections(const Rules& rules, const Marks& marks, const std::vector<Correction>& found,
                       const Correction& true_one) {
  CHECK(std::ranges::count(found, true_one) == 1);
  for (const Correction& correction : found) {
    Rules mended_rules = rules;
    Marks mended = marks;
    apply(correction, mended_rules, mended);
    CHECK(plain_count(mended_rules, mended) == 1);
  }
}

TEST_CASE("a given left out or mistyped gets its verdict, and is among the corrections") {
  Random random(5);
  std::array<int, 4> outcomes{};
  for (int round = 0; round < 24; ++round) {
    INFO("round ", round);
    const RandomPuzzle puzzle = random_puzzle({.size = 6}, round % 2 == 0, round % 3 * 15, random);
    const Rules& rules = puzzle.rules;
    Marks marks = minimal_givens(puzzle);
    Budget budget;
    REQUIRE(judge(rules, marks, 2, budget).solution == puzzle.solution);
    const auto given = std::ranges::find_if(marks, [](DigitMask mask) { return mask != 0; });
    if (given == marks.end()) continue;  // the cages are enough
    const auto cell = static_cast<Cell>(given - marks.begin());
    *given = round % 4 == 0 ? 0 : 1U << (puzzle.solution[cell] + random.below(5)) % 6;

    const Verdict verdict = judge(rules, marks, 1000, budget);
    const std::vector<Digits> all = PlainSolver(rules, marks).solutions(1000);
    REQUIRE(verdict.count == all.size());
    ++outcomes[static_cast<int>(verdict.outcome)];
    const Correction undo{cell, puzzle.solution[cell]};
    if (verdict.outcome == Outcome::several) {
      for (Cell each = 0; each < 36; ++each) {
        const auto differs = [&](const Digits& other) { return other[each] != all[0][each]; };
        CHECK(std::ranges::binary_search(verdict.undecided, each) ==
              std::ranges::any_of(all, differs));
      }
      check_corrections(rules, marks, find_corrections(rules, marks, verdict, budget), undo);
    } else if (verdict.outcome != Outcome::one) {
      const Diagnosis diagnosis = diagnose(rules, marks, budget);
      CHECK(std::ranges::binary_search(diagnosis.conflict, cell));
      check_corrections(rules, marks, diagnosis.corrections, undo);
    }
  }
  for (const Outcome outcome : {Outcome::clash, Outcome::none, Outcome::several}) {
    CHECK(outcomes[static_cast<int>(outcome)] > 0);
  }
}

TEST_CASE("a mistyped sum is found from the board's total") {
  Random random(6);
  for (int round = 0; round < 6; ++round) {
    const RandomPuzzle puzzle = random_puzzle({.size = 6}, false, 100, random);
    const Marks marks = minimal_givens(puzzle);
    Rules rules = puzzle.rules;
    Cage& cage = rules.cages[round];
    const Correction undo{.cell = cage.cells[0], .cage = round, .sum = cage.sum};
    cage.sum += 2;
    Budget budget;
    CHECK(judge(rules, marks, 2, budget).count == 0);
    const Diagnosis diagnosis = diagnose(rules, marks, budget);
    CHECK(diagnosis.excess == 2);
    check_corrections(rules, marks, diagnosis.corrections, undo);
  }
}

TEST_CASE("a verdict that ran out of steps is not settled") {
  Budget budget(20);
  CHECK_FALSE(judge({.size = 16}, Marks(256), 2, budget).is_settled);
}

}  // namespace
}  // namespace sudoku::internal::variant
