#include "solve/ordered.hpp"

#include "board/digit_set.hpp"
#include "board/units.hpp"
#include "solve/puzzle_span.hpp"
#include "solve/weighted_search.hpp"

namespace sudoku::internal {
namespace {

DigitSet candidates_of(const PencilMarks& puzzle, Cell cell) {
  DigitSet digits = puzzle[cell].empty() ? DigitSet::all() : puzzle[cell];
  for (const Cell peer : kPeers[cell]) {
    if (puzzle[peer].size() == 1) digits -= puzzle[peer];
  }
  return digits;
}

// Backtracks in reading order, but enters only branches known to hold a
// solution, so it never searches a dead end. `witness` is such a solution of `puzzle`.
void collect(PencilMarks puzzle, const Grid& witness, std::size_t limit,
             std::vector<Grid>& solutions) {
  Cell cell = 0;
  while (cell < kCells && puzzle[cell].size() == 1) ++cell;
  if (cell == kCells) {
    solutions.push_back(witness);
    return;
  }
  for (const Digit digit : candidates_of(puzzle, cell)) {
    if (solutions.size() >= limit) return;
    puzzle[cell] = DigitSet::of(digit);
    const std::optional<Grid> answer = digit == witness[cell] ? witness : weighted_solution(puzzle);
    if (answer) collect(puzzle, *answer, limit, solutions);
  }
}

}  // namespace

std::vector<Grid> first_solutions(const PencilMarks& puzzle, std::size_t limit) {
  std::vector<Grid> solutions;
  const std::optional<Grid> witness = weighted_solution(puzzle);
  if (witness && limit > 0) collect(puzzle, *witness, limit, solutions);
  return solutions;
}

std::vector<Grid> first_solutions(const Grid& puzzle, std::size_t limit) {
  return first_solutions(marks_of(puzzle), limit);
}

std::optional<Grid> first_solution(const PencilMarks& puzzle) {
  const std::vector<Grid> solutions = first_solutions(puzzle, 1);
  if (solutions.empty()) return std::nullopt;
  return solutions.front();
}

}  // namespace sudoku::internal
