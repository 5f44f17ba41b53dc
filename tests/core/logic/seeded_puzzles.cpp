#include "logic/seeded_puzzles.hpp"

#include <cstdlib>
#include <numeric>
#include <vector>

#include "solve/solver.hpp"
#include "support/reference.hpp"

namespace sudoku::testing {
namespace {

using namespace internal;

/// Minimal puzzles, dug side by side so that the solver's lanes are full.
std::vector<Puzzle> dig_puzzles(std::size_t count) {
  Random random(2024);
  std::vector<Puzzle> puzzles;
  std::vector<std::array<std::uint8_t, kCells>> orders(count);
  for (auto& order : orders) {
    const Grid solution = random_solved_grid(random);
    puzzles.push_back({solution, solution});
    std::iota(order.begin(), order.end(), std::uint8_t{0});
    random.shuffle(order);
  }
  std::vector<PencilMarks> queries(count);
  std::vector<std::uint64_t> has_rival(count);
  for (int turn = 0; turn < kCells; ++turn) {
    for (std::size_t at = 0; at < count; ++at) {
      const std::uint8_t cell = orders[at][turn];
      queries[at] = marks_of(puzzles[at].givens);
      queries[at][cell] = DigitSet::all() - DigitSet::of(puzzles[at].solution[cell]);
    }
    count_batch(queries, 1, has_rival);
    for (std::size_t at = 0; at < count; ++at) {
      if (has_rival[at] == 0) puzzles[at].givens[orders[at][turn]] = kBlank;
    }
  }
  return puzzles;
}

}  // namespace

std::span<const Puzzle> seeded_puzzles() {
  static const auto puzzles =
      dig_puzzles(std::getenv("SUDOKU_TEST_ALL") != nullptr ? 20'000 : 2'000);
  return puzzles;
}

std::span<const Puzzle> some_puzzles() {
  return seeded_puzzles().first(seeded_puzzles().size() / 10);
}

}  // namespace sudoku::testing
