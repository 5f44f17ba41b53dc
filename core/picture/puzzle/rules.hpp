#pragma once

#include <optional>

#include "board/position.hpp"
#include "picture/cells/survey.hpp"

namespace sudoku::internal::picture {

/// The digits of these cells alone.
Grid only(const Grid& digits, CellSet cells);
/// Nothing if the puzzle has no solution, or several.
std::optional<Grid> sole_solution(const Grid& puzzle);

struct Settled {
  /// With no marks.
  Position position;
  CellSet doubtful;
  /// If the givens have exactly one.
  std::optional<Grid> solution;
  /// The givens are not those that the cells look most like.
  bool is_mended = false;
};

/// Of the likely readings, the likeliest whose givens have exactly one solution, or else the
/// likeliest of all. A digit that is read clearly is never changed: it may be the player's mistake.
/// Nor is a digit put where there is no ink.
Settled settle(const Survey& survey, CellSet entries);

}  // namespace sudoku::internal::picture
