#include "jobs/play/notes.hpp"

#include "logic/candidate_grid.hpp"

namespace sudoku::internal {

// Someone who lists candidates fills a cell that has one left, so lone marks betray someone who
// notes a digit's places. If pairs of places leave no lone mark, they are a hidden set: complete.
bool are_sparse(const Grid& digits, const PencilMarks& marks, Notes notes) {
  if (notes == Notes::complete || marks == PencilMarks{}) return false;
  if (notes == Notes::partial) return true;
  const CandidateGrid open(digits);
  int unmarked = 0;
  int lone = 0;
  for (const Cell cell : open.blanks()) {
    unmarked += marks[cell].empty() ? 1 : 0;
    lone += marks[cell].size() == 1 && marks[cell] != open.candidates(cell) ? 1 : 0;
  }
  // A player overlooks a few cells of either kind, and so does the picture reader.
  const int overlooked = (open.blanks().size() + 4) / 5;
  return unmarked > 0 && lone > 0 && unmarked + lone > overlooked;
}

}  // namespace sudoku::internal
