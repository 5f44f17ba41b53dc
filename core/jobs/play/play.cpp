#include "jobs/play/play.hpp"

#include "board/rules.hpp"
#include "jobs/solving.hpp"
#include "logic/reasoner.hpp"

namespace sudoku::internal {
namespace {

Grid with_givens(const Grid& puzzle, Grid entries) {
  for (Cell cell = 0; cell < kCells; ++cell) {
    if (puzzle[cell] != kBlank) entries[cell] = puzzle[cell];
  }
  return entries;
}

// A cell whose marks are all outside the puzzle's keeps them, so that they show as a mistake.
PencilMarks within(const Position& puzzle, PencilMarks marks) {
  for (Cell cell = 0; puzzle.marks_are_puzzle && cell < kCells; ++cell) {
    const DigitSet both = marks[cell] & puzzle.marks[cell];
    if (marks[cell].empty()) marks[cell] = puzzle.marks[cell];
    if (!both.empty()) marks[cell] = both;
  }
  return marks;
}

}  // namespace

Overview overview_of(const Grid& entries) {
  return {CandidateGrid(entries), clashing_cells(entries), is_solved(entries)};
}

Hint hint_for(const Position& puzzle, const Grid& entries, const PencilMarks& marks) {
  const CandidateGrid board(with_givens(puzzle.givens, entries), within(puzzle, marks));
  const std::optional<Grid> solution = only_solution(puzzle);
  if (!solution) return {HintKind::improper, board};

  const Mistakes mistakes = find_mistakes(board, *solution);
  if (!mistakes.wrong_digits.empty()) {
    return {HintKind::wrong_entries, board, mistakes.wrong_digits};
  }
  if (!mistakes.wrong_marks.empty()) return {HintKind::wrong_marks, board, mistakes.wrong_marks};
  if (board.is_full()) return {HintKind::solved, board};
  return {HintKind::step, board, {}, next_step(board, *solution)};
}

}  // namespace sudoku::internal
