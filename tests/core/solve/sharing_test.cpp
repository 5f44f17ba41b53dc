// A lone puzzle has a kernel of its own, and idle lanes help busy ones. Neither may change a
// result.
#include <doctest/doctest.h>

#include <algorithm>
#include <cstdlib>
#include <span>
#include <vector>

#include "board/rules.hpp"
#include "solve/kernel/batch/relay.hpp"
#include "solve/kernel/workload.hpp"
#include "solve/solver.hpp"
#include "support/reference.hpp"

using namespace sudoku::internal;
using namespace sudoku::testing;

namespace {

struct KernelResult {
  std::vector<std::uint64_t> counts;
  std::vector<Grid> answers;
};

KernelResult kernel_result(std::span<const Grid> puzzles, InstructionSet set,
                           kernel::GuessOrder order = kernel::GuessOrder::fastest,
                           std::int64_t guess_budget = kernel::Workload{}.guess_budget) {
  KernelResult result{std::vector<std::uint64_t>(puzzles.size()),
                      std::vector<Grid>(puzzles.size())};
  kernel::run({.size = puzzles.size(),
               .grids = puzzles.data(),
               .order = order,
               .counts = result.counts.data(),
               .answers = result.answers.data(),
               .guess_budget = guess_budget},
              set);
  return result;
}

// A complete grid takes a lane one round, so these keep every lane busy until the puzzles are done.
KernelResult without_help(std::vector<Grid> puzzles, std::int64_t guess_budget) {
  constexpr std::size_t kLanesTimesRounds = 32 * 200;
  Random random(1);
  const std::size_t size = puzzles.size();
  puzzles.resize(size + kLanesTimesRounds, random_solved_grid(random));
  KernelResult result =
      kernel_result(puzzles, best_instruction_set(), kernel::GuessOrder::fastest, guess_budget);
  result.counts.resize(size);
  return result;
}

struct FourLanes {
  static constexpr int kLanes = 4;
};

// Lanes 0, 2 and 1 run legs of 1, 20 and 300 guesses, in that order; a last one of 4,000 is done.
kernel::Relay<FourLanes> relay_of_four_legs() {
  kernel::Relay<FourLanes> relay{};
  relay.start(0);
  for (const int helper : {3, 1, 2}) relay.split(0, helper);
  relay.guesses(0) = 1;
  relay.guesses(2) = 20;
  relay.guesses(1) = 300;
  relay.guesses(3) = 4000;
  relay.finish(3);
  return relay;
}

}  // namespace

TEST_CASE("a relay tallies every leg's guesses, whichever finishes last") {
  std::vector<int> lanes{0, 1, 2};
  do {
    auto relay = relay_of_four_legs();
    CHECK(relay.finish(lanes[0]) == 0);
    CHECK(relay.finish(lanes[1]) == 0);
    CHECK(relay.finish(lanes[2]) == 4321);
  } while (std::ranges::next_permutation(lanes).found);
}

TEST_CASE("a relay forgets the guesses of the legs after an answer, running or finished") {
  auto relay = relay_of_four_legs();
  CHECK(relay.drop_later_legs(1) == 0);
  CHECK(relay.finish(1) == 0);
  CHECK(relay.finish(0) == 0);
  CHECK(relay.finish(2) == 321);

  relay = relay_of_four_legs();
  CHECK(relay.drop_later_legs(0) == 0b110);
  CHECK(relay.finish(0) == 1);
}

TEST_CASE("with help, a search gives up or finds its answer exactly where a lone lane does") {
  // Proper puzzles that back up often, and sparse ones that gamble.
  std::vector<Grid> puzzles{
      grid_of("8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4.."),
      grid_of("1....7.9..3..2...8..96..5....53..9...1..8...26....4...3......1..4......7..7...3.."),
  };
  Random random(13);
  for (int k = 0; k < 16; ++k) puzzles.push_back(random_solvable_puzzle(random, 18 + k % 8));
  const auto order = kernel::GuessOrder::fastest;

  // Every budget in turn, so that each puzzle meets the one that is just too small for it.
  std::ptrdiff_t given_up = std::ssize(puzzles);
  std::int64_t budget = 0;
  for (; given_up > 0; ++budget) {
    CAPTURE(budget);
    const KernelResult alone = without_help(puzzles, budget);
    given_up = std::ranges::count(alone.counts, kernel::kGaveUp);
    for (const InstructionSet set : usable_instruction_sets()) {
      CAPTURE(name_of(set));
      const KernelResult together = kernel_result(puzzles, set, order, budget);
      for (std::size_t k = 0; k < puzzles.size(); ++k) {
        CAPTURE(k);
        const KernelResult helped = kernel_result({&puzzles[k], 1}, set, order, budget);
        REQUIRE(helped.counts[0] == alone.counts[k]);
        if (alone.counts[k] == 1) REQUIRE(helped.answers[0] == alone.answers[k]);
        REQUIRE(together.counts[k] == alone.counts[k]);
        if (alone.counts[k] == 1) REQUIRE(together.answers[k] == alone.answers[k]);
      }
    }
  }
  CHECK(budget > 20);  // or no search was long enough to be helped
}

TEST_CASE("a puzzle takes the same course alone as in a batch, from an empty grid to a full one") {
  Random random(15);
  std::vector<Grid> puzzles;
  const int laps = std::getenv("SUDOKU_TEST_ALL") != nullptr ? 100 : 2;
  for (int k = 0; k < laps * (kCells + 1); ++k) {
    puzzles.push_back(random_solvable_puzzle(random, k % (kCells + 1)));
    if (k % 5 == 0) puzzles.back()[random.below(kCells)] = static_cast<Digit>(1 + random.below(9));
  }
  for (const auto order : {kernel::GuessOrder::fastest, kernel::GuessOrder::reading}) {
    const KernelResult batch = kernel_result(puzzles, best_instruction_set(), order);
    for (const InstructionSet set : usable_instruction_sets()) {
      CAPTURE(name_of(set));
      for (std::size_t k = 0; k < puzzles.size(); ++k) {
        CAPTURE(to_line(puzzles[k]));
        const KernelResult lone = kernel_result({&puzzles[k], 1}, set, order);
        REQUIRE(lone.counts[0] == batch.counts[k]);
        if (batch.counts[k] == 1) REQUIRE(lone.answers[0] == batch.answers[k]);
      }
    }
  }
}

TEST_CASE("a count that goes too deep for the short stacks still meets each solution once") {
  constexpr std::size_t kLimit = 300;
  Random random(16);
  for (int givens = 0; givens < 20; ++givens) {
    const Grid puzzle = random_solvable_puzzle(random, givens);
    std::vector<Grid> solutions(kLimit);
    std::uint64_t count = 0;
    gather_batch({&puzzle, 1}, kLimit, solutions, {&count, 1});
    REQUIRE(count == kLimit);
    std::ranges::sort(solutions);
    CHECK(std::ranges::adjacent_find(solutions) == solutions.end());
    CHECK(std::ranges::all_of(solutions, [&](const Grid& grid) {
      return is_solved(grid) && keeps_givens(puzzle, grid);
    }));
  }
}

TEST_CASE("lanes that share one grid count each solution once, and stop at the limit") {
  Random random(14);
  std::uint64_t most = 0;
  for (int k = 0; k < 30; ++k) {
    const Grid puzzle = random_solvable_puzzle(random, 28);
    const std::uint64_t total = reference_solutions(puzzle, SIZE_MAX).size();
    most = std::max(most, total);
    for (const InstructionSet set : usable_instruction_sets()) {
      for (const std::uint64_t limit : {total / 2 + 1, total, total + 1}) {
        std::uint64_t count = 0;
        kernel::run({.size = 1, .grids = &puzzle, .limit = limit, .counts = &count}, set);
        REQUIRE(count == std::min(total, limit));
      }
    }
  }
  CHECK(most > 500);
}
