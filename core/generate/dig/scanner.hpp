#pragma once

#include <array>
#include <cstdint>

#include "board/grid.hpp"

namespace sudoku::internal {

/// Plays a grid's puzzles as a beginner does: it fills the last cell of a unit, and finds the only
/// place for a digit in a box. The reasoner agrees with it, but is too slow to ask for every given.
class Scanner {
 public:
  /// A set of cells: 27 bits for each band, in reading order.
  using Bands = std::array<std::uint32_t, 3>;
  /// By band and digit - 1: the digit's cells. Padded to whole vectors, as digits are scanned at
  /// once.
  using Homes = std::array<std::array<std::uint32_t, 12>, 3>;

  /// Starts with every cell given. Without `scans_boxes`, it only fills last cells.
  Scanner(const Grid& solution, bool scans_boxes);

  /// Blanks a given, or gives a blank.
  void toggle(Cell cell);

  /// Whether it gets to fill this blank.
  bool reaches(Cell cell) const;

 private:
  Bands blanks_{};
  Homes homes_{};
  bool scans_boxes_;
};

}  // namespace sudoku::internal
