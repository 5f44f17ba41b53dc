
#include <doctest/doctest.h>

#include <algorithm>
#include <vector>

#include "solve/puzzle_span.hpp"
#include "solve/verdict.hpp"
#include "support/reference.hpp"

using namespace sudoku::internal;
using namespace sudoku::testing;

namespace {

std::vector<Cell> neighbours_of(Cell cell) {
  std::vector<Cell> cells;
  if (row_of(cell) > 0) cells.push_back(cell - kSide);
  if (row_of(cell) < 8) cells.push_back(cell + kSide);
  if (column_of(cell) > 0) cells.push_back(cell - 1);
  if (column_of(cell) < 8) cells.push_back(cell + 1);
  return cells;
}

// Every way to change, add, erase or move one digit.
std::vector<Correction> every_change(const Grid& puzzle) {
  std::vector<Correction> changes;
  for (Cell cell = 0; cell < kCells; ++cell) {
    for (Digit digit = kBlank; digit <= kSide; ++digit) {
      if (digit != puzzle[cell]) changes.push_back({cell, digit});
    }
    for (const Cell to : neighbours_of(cell)) {
      if (puzzle[cell] != kBlank && puzzle[to] == kBlank)
        changes.push_back({to, puzzle[cell], cell});
    }
  }
  return changes;
}

Grid changed(Grid puzzle, const Correction& change) {
  puzzle[change.cell] = change.digit;
  if (change.from) puzzle[*change.from] = kBlank;
  return puzzle;
}

// Minimal among the puzzles whose pattern a half turn keeps.
Grid symmetric_puzzle(Random& random) {
  Grid puzzle = random_solved_grid(random);
  std::vector<Cell> cells(kCells / 2 + 1);
  for (std::size_t k = 0; k < cells.size(); ++k) cells[k] = static_cast<Cell>(k);
  random.shuffle(cells);
  for (const Cell cell : cells) {
    Grid fewer = puzzle;
    fewer[cell] = fewer[kCells - 1 - cell] = kBlank;
    if (judge(fewer, 2).count == 1) puzzle = fewer;
  }
  return puzzle;
}

// Any slip that leaves several solutions, each as likely as another.
Grid slipped(const Grid& proper, Random& random) {
  const std::vector<Correction> slips = every_change(proper);
  while (true) {
    const Grid puzzle =
        changed(proper, slips[random.below(static_cast<std::uint32_t>(slips.size()))]);
    if (judge(puzzle, 2).count == 2) return puzzle;
  }
}

}  // namespace

TEST_CASE("the corrections are exactly the one-digit changes that leave one solution") {
  Random random(41);
  for (int round = 0; round < 4; ++round) {
    const Grid puzzle = slipped(symmetric_puzzle(random), random);
    CAPTURE(to_line(puzzle));
    std::vector<Correction> expected = every_change(puzzle);
    std::erase_if(expected, [&](const Correction& change) {
      return reference_solutions(changed(puzzle, change), 2).size() != 1;
    });
    const std::vector<Correction> found = find_corrections(marks_of(puzzle), CellSet::all());
    CHECK(std::ranges::is_permutation(found, expected));
  }
}

TEST_CASE("the correction that undoes the slip tends to come first") {
  constexpr int kSlips = 60;
  Random random(42);
  int first = 0;
  int among_six = 0;
  std::size_t offered = 0;
  for (int round = 0; round < kSlips; ++round) {
    const Grid proper = symmetric_puzzle(random);
    const Grid puzzle = slipped(proper, random);
    const std::vector<Correction> found = find_corrections(marks_of(puzzle), CellSet::all());
    const auto undoes = std::ranges::find_if(
        found, [&](const Correction& change) { return changed(puzzle, change) == proper; });
    REQUIRE((undoes != found.end()));
    first += undoes == found.begin() ? 1 : 0;
    among_six += undoes - found.begin() < 6 ? 1 : 0;
    offered += found.size();
  }
  CHECK(offered > 10 * kSlips);
  CHECK(first > kSlips / 2);
  CHECK(among_six > kSlips * 9 / 10);
}

TEST_CASE("one given short of 17 can be corrected, and two short cannot") {
  const Grid proper =
      grid_of(".......1.4.........2...........5.4.7..8...3....1.9....3..4..2...5.1........8.6...");
  Grid puzzle = changed(proper, {7, kBlank});
  CHECK(std::ranges::count(find_corrections(marks_of(puzzle), CellSet::all()), Correction{7, 1}) ==
        1);
  puzzle[9] = kBlank;
  CHECK(find_corrections(marks_of(puzzle), CellSet::all()).empty());
}
