#include <doctest/doctest.h>

#include <array>
#include <string_view>
#include <vector>

#include "solve/kernel/workload.hpp"
#include "solve/ordered.hpp"
#include "solve/solver.hpp"
#include "solve/verdict.hpp"
#include "support/reference.hpp"

using namespace sudoku::internal;
using namespace sudoku::testing;

namespace {

struct Trap {
  std::string_view line;
  bool solvable;
};

// Found by tests/bench/sparse_search.cpp: guessing on cells alone wanders on grids like these.
constexpr std::array<Trap, 9> kTraps{{
    {"..........2........3..........2.............2.......3....3..2......2...3.........", true},
    {".3.....9..........................2.....23......5........2...................9...", true},
    {".......8....9.....5......................9.......4...1...4......5..3.2...........", true},
    {"........3.....7.8..................9........638....................4..3.9......1.", true},
    {"..41..8............31.......43..5.7..1.............4..9.......6..................", false},
    {"...9..6.7....67.9............7........9.........6.............6..6...............", false},
    {".....3....61........9..8.........952.....7..4236.89....74......592.............4.", false},
    {"......5..6..7.......56......5..6.......57.....6......7........57.6..5.........67.", false},
    {"....4.6....7.....8....624.3......3...7.....2......5..45......97...2....1.........", false},
}};

// The square's eight symmetries.
Grid oriented(const Grid& grid, int orientation) {
  Grid turned{};
  for (Cell cell = 0; cell < kCells; ++cell) {
    const int row = (orientation & 1) != 0 ? 8 - row_of(cell) : row_of(cell);
    const int column = (orientation & 2) != 0 ? 8 - column_of(cell) : column_of(cell);
    turned[(orientation & 4) != 0 ? row + 9 * column : cell_at(row, column)] = grid[cell];
  }
  return turned;
}

bool kernel_gives_up(const Grid& puzzle, kernel::GuessOrder order) {
  std::uint64_t count = 0;
  Grid answer{};
  kernel::run({.size = 1, .grids = &puzzle, .order = order, .counts = &count, .answers = &answer},
              best_instruction_set());
  return count == kernel::kGaveUp;
}

}  // namespace

TEST_CASE("grids that the kernel gives up on get their answer, in every orientation") {
  int given_up = 0;
  int given_up_in_order = 0;
  for (const Trap& trap : kTraps) {
    for (int orientation = 0; orientation < 8; ++orientation) {
      const Grid puzzle = oriented(grid_of(trap.line), orientation);
      CAPTURE(to_line(puzzle));
      given_up += kernel_gives_up(puzzle, kernel::GuessOrder::fastest) ? 1 : 0;
      given_up_in_order += kernel_gives_up(puzzle, kernel::GuessOrder::reading) ? 1 : 0;

      const Verdict verdict = judge(puzzle, 100);
      CHECK(verdict.count == (trap.solvable ? 100 : 0));
      CHECK(is_solved(verdict.solution) == trap.solvable);
      CHECK(keeps_givens(puzzle, verdict.solution) == trap.solvable);

      Grid answer{};
      std::uint8_t found = 0;
      backtrack_batch({&puzzle, 1}, {&answer, 1}, {&found, 1});
      CHECK((found != 0) == trap.solvable);
      CHECK(answer == first_solution(marks_of(puzzle)).value_or(puzzle));
    }
  }
  CHECK(given_up > 0);
  CHECK(given_up_in_order > 0);
}

TEST_CASE("so do their counts, when no lane is free to help") {
  constexpr std::size_t kMostLanes = 32;
  constexpr std::uint64_t kLimit = 100;
  int given_up = 0;
  for (const Trap& trap : kTraps) {
    CAPTURE(trap.line);
    const std::vector<Grid> copies(kMostLanes, grid_of(trap.line));
    std::vector<std::uint64_t> counts(kMostLanes);
    kernel::run(
        {.size = kMostLanes, .grids = copies.data(), .limit = kLimit, .counts = counts.data()},
        best_instruction_set());
    given_up += counts[0] == kernel::kGaveUp ? 1 : 0;

    count_batch(copies, kLimit, counts);
    CHECK(counts == std::vector<std::uint64_t>(kMostLanes, trap.solvable ? kLimit : 0));
  }
  CHECK(given_up > 0);
}
