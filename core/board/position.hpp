#pragma once

#include <array>

#include "board/digit_set.hpp"
#include "board/grid.hpp"

namespace sudoku::internal {

/// The digits pencilled into each cell. An empty set says nothing about its cell.
using PencilMarks = std::array<DigitSet, kCells>;

/// A puzzle, and how far a player has come with it.
struct Position {
  Grid givens{};
  /// Blank wherever there is a given.
  Grid entries{};
  /// Empty wherever there is a given or an entry.
  PencilMarks marks{};
  /// The input was candidates alone, so the marks are no player's notes: a solution must keep
  /// within them. The givens are then the cells with a single candidate.
  bool marks_are_puzzle = false;

  /// The givens and the entries together.
  constexpr Grid digits() const {
    Grid both = givens;
    for (Cell cell = 0; cell < kCells; ++cell) both[cell] |= entries[cell];
    return both;
  }

  bool operator==(const Position&) const = default;
};

}  // namespace sudoku::internal
