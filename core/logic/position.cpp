#include "logic/position.hpp"

#include "board/units.hpp"

namespace sudoku::internal {

Position::Position(const Grid& digits) {
  candidates_.fill(DigitSet::all());
  for (Cell cell = 0; cell < kCells; ++cell) {
    if (digits[cell] != kBlank) place(cell, digits[cell]);
  }
}

Position::Position(const Grid& digits, const PencilMarks& marks) : Position(digits) {
  for (Cell cell = 0; cell < kCells; ++cell) {
    if (marks[cell].empty()) continue;
    for (const Digit digit : candidates(cell) - marks[cell]) remove(cell, digit);
  }
}

void Position::place(Cell cell, Digit digit) {
  digits_[cell] = digit;
  candidates_[cell] = {};
  for (const Cell peer : kPeers[cell]) remove(peer, digit);
}

Mistakes find_mistakes(const Position& position, const Grid& solution) {
  Mistakes mistakes;
  for (Cell cell = 0; cell < kCells; ++cell) {
    const Digit digit = position.digits()[cell];
    if (digit != kBlank) {
      if (digit != solution[cell]) mistakes.wrong_digits.insert(cell);
    } else if (!position.candidates(cell).contains(solution[cell])) {
      mistakes.wrong_marks.insert(cell);
    }
  }
  // A wrong digit takes right candidates from its peers, which is no fault of their marks.
  if (!mistakes.wrong_digits.empty()) mistakes.wrong_marks = {};
  return mistakes;
}

}  // namespace sudoku::internal
