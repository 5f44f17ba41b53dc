// Idle lanes help busy ones at the end of a batch, which must change no result.
#include <doctest/doctest.h>

#include <algorithm>
#include <span>
#include <vector>

#include "solve/kernel/relay.hpp"
#include "solve/kernel/workload.hpp"
#include "support/reference.hpp"

using namespace sudoku::internal;
using namespace sudoku::testing;

namespace {

// Solvable, after 1,022 to 1,026 guesses: on both sides of a lane's budget.
std::vector<Grid> near_the_budget() {
  return {
      grid_of("......2....2..61..98....3.5.5.......17.....93.........4..71....6......3...8.3...."),
      grid_of("7..........1..259.....4........89.......2.................6...5.......2........3."),
      grid_of("7.....58...8....7...2.386..........4.6..........1......7..8....8.9...7...3..74..."),
      grid_of(".....5.......................5....39........12......5...3.....45.87......4....9.."),
      grid_of(".6.54.9.....6...........4....4.........4..7...9....1...39..4....1........4....8.."),
      grid_of("4..3.......8........5.......3......4........3........51..49.....7........5..3.7.."),
      grid_of("......7..7..9.....5...84.21....29.......1.5..2.94.6.....21...............4..3...."),
  };
}

struct Outcome {
  std::vector<std::uint64_t> counts;
  std::vector<Grid> answers;
};

Outcome kernel_outcome(std::span<const Grid> puzzles, InstructionSet set) {
  Outcome outcome{std::vector<std::uint64_t>(puzzles.size()), std::vector<Grid>(puzzles.size())};
  kernel::run({.size = puzzles.size(),
               .grids = puzzles.data(),
               .counts = outcome.counts.data(),
               .answers = outcome.answers.data()},
              set);
  return outcome;
}

// A complete grid takes a lane one round, so these keep every lane busy until the puzzles are done.
Outcome without_help(std::vector<Grid> puzzles) {
  constexpr std::size_t kLanesTimesRounds = 32 * 3000;
  Random random(1);
  const std::size_t size = puzzles.size();
  puzzles.resize(size + kLanesTimesRounds, random_solved_grid(random));
  Outcome outcome = kernel_outcome(puzzles, best_instruction_set());
  outcome.counts.resize(size);
  return outcome;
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
  std::vector<Grid> puzzles = near_the_budget();
  Random random(13);
  for (int k = 0; k < 100; ++k) puzzles.push_back(random_solvable_puzzle(random, 18 + k % 8));
  const Outcome alone = without_help(puzzles);
  REQUIRE(std::ranges::count(alone.counts, kernel::kGaveUp) == 4);

  for (const InstructionSet set : usable_instruction_sets()) {
    CAPTURE(name_of(set));
    for (std::size_t k = 0; k < puzzles.size(); ++k) {
      CAPTURE(k);
      const Outcome helped = kernel_outcome({&puzzles[k], 1}, set);
      REQUIRE(helped.counts[0] == alone.counts[k]);
      if (alone.counts[k] == 1) REQUIRE(helped.answers[0] == alone.answers[k]);
    }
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
