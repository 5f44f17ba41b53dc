#pragma once

#include <array>

#include "board/cell_set.hpp"
#include "board/digit_set.hpp"
#include "board/grid.hpp"

namespace sudoku::internal {

using PencilMarks = std::array<DigitSet, kCells>;

/// The digits on the board and the candidates of the other cells.
class Position {
 public:
  /// Each blank gets every digit that none of its peers holds.
  explicit Position(const Grid& digits);
  /// A player's position: a blank that has marks keeps only those of its candidates.
  Position(const Grid& digits, const PencilMarks& marks);

  const Grid& digits() const { return digits_; }
  /// Empty for a filled cell.
  DigitSet candidates(Cell cell) const { return candidates_[cell]; }
  bool is_full() const { return count_givens(digits_) == kCells; }

  void place(Cell cell, Digit digit);
  void remove(Cell cell, Digit digit) { candidates_[cell].erase(digit); }

 private:
  Grid digits_{};
  PencilMarks candidates_{};
};

/// Where a player has left the solution.
struct Mistakes {
  CellSet wrong_digits;
  CellSet wrong_marks;  // blanks whose candidates lack the right digit; empty if a digit is wrong

  bool empty() const { return wrong_digits.empty() && wrong_marks.empty(); }
};

Mistakes find_mistakes(const Position& position, const Grid& solution);

}  // namespace sudoku::internal
