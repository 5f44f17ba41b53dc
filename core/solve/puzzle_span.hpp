#pragma once

#include <cstddef>

#include "board/grid.hpp"
#include "board/position.hpp"

// The solver takes a puzzle as a Grid of givens, or as PencilMarks that a solution must keep
// within. There a given is a single mark, and a cell with no marks may hold any digit.
namespace sudoku::internal {

PencilMarks marks_of(const Grid& givens);
/// The position's givens, and its marks if they are the puzzle. Entries play no part.
PencilMarks puzzle_marks_of(const Position& position);
/// The cells that have a single mark.
Grid givens_of(const PencilMarks& puzzle);

/// Like a std::span, of either kind of puzzle.
class PuzzleSpan {
 public:
  PuzzleSpan(const Grid* grids, std::size_t size) : grids_(grids), size_(size) {}
  PuzzleSpan(const PencilMarks* marks, std::size_t size) : marks_(marks), size_(size) {}
  template <typename Puzzles>
  PuzzleSpan(const Puzzles& puzzles)  // NOLINT(*-explicit-*)
      : PuzzleSpan(puzzles.data(), puzzles.size()) {}

  std::size_t size() const { return size_; }
  /// One of these two is null.
  const Grid* grids() const { return grids_; }
  const PencilMarks* marks() const { return marks_; }

  PencilMarks marks_at(std::size_t k) const {
    return marks_ != nullptr ? marks_[k] : marks_of(grids_[k]);
  }
  Grid givens_at(std::size_t k) const {
    return marks_ != nullptr ? givens_of(marks_[k]) : grids_[k];
  }

 private:
  const Grid* grids_ = nullptr;
  const PencilMarks* marks_ = nullptr;
  std::size_t size_;
};

}  // namespace sudoku::internal
