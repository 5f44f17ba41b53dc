#include "variant/solve/solver.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cstdlib>

#include "support/variant_reference.hpp"
#include "variant/board/clashes.hpp"
#include "variant/solve/random_puzzle.hpp"
#include "variant/solve/search/derived_sums.hpp"

namespace sudoku::internal::variant {
namespace {

std::vector<Digits> listed(Solver& solver, const Marks& marks, std::size_t limit) {
  std::vector<Digits> solutions;
  Budget budget;
  solver.list(marks, budget, [&](const Digits& solution) {
    solutions.push_back(solution);
    return solutions.size() < limit;
  });
  return solutions;
}

/// Givens and marks, now and then a wrong one. Few enough blanks for plain backtracking.
Marks random_marks(const RandomPuzzle& puzzle, Random& random) {
  const int size = puzzle.rules.size;
  const unsigned blank_percent = size <= 4    ? 85
                                 : size <= 6  ? 75
                                 : size <= 10 ? 58
                                 : size <= 16 ? 45
                                              : 30;
  Marks marks = marks_of(puzzle.solution);
  for (DigitMask& cell : marks) {
    if (random.below(100) >= blank_percent) continue;
    cell = random.below(8) > 0 ? 0 : (cell | random.next()) & puzzle.rules.all_digits();
  }
  if (random.below(4) == 0) marks[random.below(size * size)] = 1U << random.below(size);
  return marks;
}

TEST_CASE("counts and lists agree with a plain solver for every size and mix of rules") {
  constexpr std::size_t kLimit = 40;
  const int rounds = std::getenv("SUDOKU_TEST_ALL") != nullptr ? 40 : 2;
  std::array<int, 3> outcomes{};
  Random random(23);
  for (const int size : kSizes) {
    for (int mix = 0; mix < 16; ++mix) {
      const Rules boxed{.size = size, .diagonal = (mix & 1) != 0, .windoku = (mix & 2) != 0};
      const bool is_killer = (mix & 8) != 0;
      if (find_fault(boxed) || (size > 9 && boxed.windoku) || (size == 25 && (mix & 9) != 0))
        continue;
      const RandomPuzzle puzzle =
          random_puzzle(boxed, (mix & 4) != 0, is_killer ? 30 + 35 * (mix % 3) : 0, random);
      Solver solver(puzzle.rules);
      for (int round = 0; round < (size <= 9 ? 3 * rounds : rounds); ++round) {
        INFO("size ", size, ", mix ", mix, ", round ", round);
        const Marks marks = random_marks(puzzle, random);
        const std::vector<Digits> expected = PlainSolver(puzzle.rules, marks).solutions(kLimit);
        Budget budget;
        const Count count = solver.count(marks, kLimit, budget);
        REQUIRE(count.solutions == expected.size());
        CHECK(solver.solve(marks, budget).value_or(Digits{}) == count.first);
        if (!expected.empty()) CHECK(is_solved(puzzle.rules, count.first));
        if (expected.size() < kLimit) CHECK(listed(solver, marks, kLimit) == expected);
        ++outcomes[std::min<std::size_t>(expected.size(), 2)];
      }
    }
  }
  CHECK(*std::min_element(outcomes.begin(), outcomes.end()) > 20);
}

TEST_CASE("killers without givens, which need derived sums, agree with a plain solver") {
  Random random(45);
  for (int round = 0; round < 30; ++round) {
    const Rules rules = random_puzzle({.size = 6}, round % 2 == 0, 80 + round, random).rules;
    Budget budget;
    CHECK(Solver(rules).count(Marks(36), 300, budget).solutions ==
          PlainSolver(rules, Marks(36)).solutions(300).size());
  }
}

TEST_CASE("every derived sum holds in the solution") {
  Random random(9);
  std::size_t sums = 0;
  for (int round = 0; round < 24; ++round) {
    const Rules boxed{.size = kSizes[round % 6], .diagonal = round % 5 == 0};
    const auto [rules, grid] = random_puzzle(boxed, round % 4 == 0, 85 + round, random);
    for (const DerivedSum& sum : derive_sums(rules, houses_of(rules))) {
      int difference = 0;
      for (const Cell cell : sum.innies) difference += grid[cell];
      for (const Cell cell : sum.outies) difference -= grid[cell];
      CHECK(difference == sum.difference);
      ++sums;
    }
  }
  CHECK(sums > 200);
}

TEST_CASE("empty boards have their known numbers of solutions, in ascending order") {
  Budget budget;
  const auto grids_of = [&](const Rules& rules) {
    return Solver(rules).count(Marks(rules.cells()), 10'000, budget).solutions;
  };
  CHECK(grids_of({.size = 4, .diagonal = true}) == 48);
  CHECK(grids_of({.size = 6, .diagonal = true}) == 8640);
  const Rules rules{.size = 4};
  Solver solver(rules);
  const std::vector<Digits> all = listed(solver, Marks(16), 1000);
  CHECK(all.size() == 288);
  CHECK(all == PlainSolver(rules, Marks(16)).solutions(1000));
}

TEST_CASE("a search stops at its bound or when it is cancelled, and says which") {
  const Rules rules{.size = 16};
  Solver solver(rules);
  Budget small(20);
  CHECK_FALSE(solver.solve(Marks(256), small));
  CHECK(small.stop() == Stop::out_of_steps);
  Budget cancelled(Budget::kUsualSteps, [] { return false; });
  CHECK(solver.count(Marks(256), 1'000'000'000, cancelled).solutions < 10'000);
  CHECK(cancelled.stop() == Stop::cancelled);
}

}  // namespace
}  // namespace sudoku::internal::variant
