#include "jobs/play/notes.hpp"

#include <algorithm>

#include "logic/candidate_grid.hpp"
#include "variant/logic/candidate_board.hpp"

namespace sudoku::internal {
namespace {

/// Someone who lists candidates fills a cell that has one left, so lone marks betray someone who
/// notes a digit's places. If pairs of places leave no lone mark, they are a hidden set: complete.
class MarkCensus {
 public:
  void add_blank(variant::DigitMask marks, variant::DigitMask candidates) {
    ++blanks_;
    unmarked_ += marks == 0 ? 1 : 0;
    lone_ += variant::has_exactly<1>(marks) && marks != candidates ? 1 : 0;
  }

  bool is_sparse() const {
    // A player overlooks a few cells of either kind, and so does the picture reader.
    const int overlooked = (blanks_ + 4) / 5;
    return unmarked_ > 0 && lone_ > 0 && unmarked_ + lone_ > overlooked;
  }

 private:
  int blanks_ = 0;
  int unmarked_ = 0;
  int lone_ = 0;
};

}  // namespace

bool are_sparse(const Grid& digits, const PencilMarks& marks, Notes notes) {
  if (notes == Notes::complete || marks == PencilMarks{}) return false;
  if (notes == Notes::partial) return true;
  const CandidateGrid open(digits);
  MarkCensus census;
  for (const Cell cell : open.blanks()) {
    census.add_blank(marks[cell].bits(), open.candidates(cell).bits());
  }
  return census.is_sparse();
}

bool are_sparse(const variant::Position& position, Notes notes) {
  const auto& marks = position.marks;
  const bool has_marks = std::count(marks.begin(), marks.end(), 0U) < std::ssize(marks);
  if (notes == Notes::complete || !has_marks) return false;
  if (notes == Notes::partial) return true;
  const variant::CandidateBoard open(position, false);
  MarkCensus census;
  for (Cell cell = 0; cell < position.rules.cells(); ++cell) {
    if (open.digits()[cell] == kBlank) census.add_blank(marks[cell], open.candidates(cell));
  }
  return census.is_sparse();
}

}  // namespace sudoku::internal
