#include "solve/puzzle_span.hpp"

namespace sudoku::internal {

PencilMarks marks_of(const Grid& givens) {
  PencilMarks marks;
  for (Cell cell = 0; cell < kCells; ++cell) marks[cell] = DigitSet::of(givens[cell]);
  return marks;
}

PencilMarks puzzle_marks_of(const Position& position) {
  PencilMarks marks = marks_of(position.givens);
  if (!position.marks_are_puzzle) return marks;
  for (Cell cell = 0; cell < kCells; ++cell) marks[cell] |= position.marks[cell];
  return marks;
}

Grid givens_of(const PencilMarks& puzzle) {
  Grid givens{};
  for (Cell cell = 0; cell < kCells; ++cell) {
    if (puzzle[cell].size() == 1) givens[cell] = puzzle[cell].first();
  }
  return givens;
}

}  // namespace sudoku::internal
