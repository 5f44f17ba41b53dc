#include "solve/ordered.hpp"

#include "board/digit_set.hpp"
#include "board/units.hpp"
#include "solve/weighted_search.hpp"

namespace sudoku::internal {
namespace {

DigitSet candidates_of(const Grid& grid, Cell cell) {
  DigitSet digits = DigitSet::all();
  for (const Cell peer : kPeers[cell]) digits.erase(grid[peer]);
  return digits;
}

// Backtracks in reading order, but enters only branches known to hold a
// solution, so it never searches a dead end. `witness` is such a solution of `grid`.
void collect(Grid grid, const Grid& witness, std::size_t limit, std::vector<Grid>& solutions) {
  Cell cell = 0;
  while (cell < kCells && grid[cell] != kBlank) ++cell;
  if (cell == kCells) {
    solutions.push_back(grid);
    return;
  }
  for (const Digit digit : candidates_of(grid, cell)) {
    if (solutions.size() >= limit) return;
    grid[cell] = digit;
    const std::optional<Grid> answer = digit == witness[cell] ? witness : weighted_solution(grid);
    if (answer) collect(grid, *answer, limit, solutions);
  }
}

}  // namespace

std::vector<Grid> first_solutions(const Grid& puzzle, std::size_t limit) {
  std::vector<Grid> solutions;
  const std::optional<Grid> witness = weighted_solution(puzzle);
  if (witness && limit > 0) collect(puzzle, *witness, limit, solutions);
  return solutions;
}

std::optional<Grid> first_solution(const Grid& puzzle) {
  const std::vector<Grid> solutions = first_solutions(puzzle, 1);
  if (solutions.empty()) return std::nullopt;
  return solutions.front();
}

}  // namespace sudoku::internal
