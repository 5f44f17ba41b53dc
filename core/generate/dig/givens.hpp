#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "board/cell_set.hpp"
#include "board/digit_set.hpp"
#include "board/grid.hpp"
#include "board/position.hpp"
#include "board/units.hpp"
#include "generate/puzzles.hpp"

namespace sudoku::internal {

/// Cells that a symmetry maps to each other, so they are all given or all blank.
struct Orbit {
  std::array<std::uint8_t, 4> cells{};
  std::uint8_t size = 0;
};

/// In the reading order of their first cells.
std::vector<Orbit> orbits_of(Symmetry symmetry);

/// The numbers in the range that whole orbits add up to, ascending.
std::vector<int> possible_blank_counts(BlankRange range, Symmetry symmetry);

/// A solution with some cells blanked, and what can be told about it without a search.
class Givens {
 public:
  /// Starts with every cell given.
  explicit Givens(const Grid& solution);

  const Grid& solution() const { return solution_; }
  const Grid& puzzle() const { return puzzle_; }
  /// The puzzle again, as the solver takes candidates.
  const PencilMarks& marks() const { return marks_; }

  void remove(Cell cell);
  void restore(Cell cell);

  /// Whether this blank cell is a naked or hidden single.
  bool is_single(Cell cell) const;

  /// Whether exchanging two digits, or two lines, within some blank cells that include this one
  /// gives another solution. False proves nothing.
  bool can_be_swapped(Cell cell) const;

 private:
  /// Blank cells that no given `digit` sees.
  CellSet places_for(Digit digit) const {
    const auto& [rows, columns, boxes] = covered_[digit - 1];
    return blanks_ - (rows | columns | boxes);
  }
  DigitSet candidates_of(Cell cell) const;
  bool can_swap_digits(Cell cell, Digit other) const;
  bool can_swap_lines(Cell cell, Unit line, int distance) const;

  Grid solution_;
  Grid puzzle_;
  PencilMarks marks_;
  CellSet blanks_;
  std::array<DigitSet, kUnits> given_in_;
  /// By digit - 1: its cells in the solution.
  std::array<CellSet, kSide> homes_{};
  /// By digit - 1 and kind of unit: the cells of the units in which it is given.
  std::array<std::array<CellSet, 3>, kSide> covered_;
};

}  // namespace sudoku::internal
