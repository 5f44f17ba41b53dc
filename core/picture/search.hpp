#pragma once

#include <vector>

#include "picture/cells/survey.hpp"
#include "picture/puzzle/rules.hpp"

namespace sudoku::internal::picture {

/// One way to lay the 81 cells over the picture, read.
struct Attempt {
  Survey survey;
  Settled settled;
  /// Digits that are clear, less the cells that are unclear or in a clash.
  int merit = 0;
  /// Lines show all of the grid that is in the picture.
  bool is_ruled = false;
  bool is_killer = false;

  bool is_proper() const { return settled.solution.has_value(); }
  Quad outline() const { return survey.mesh.outline(); }
};

struct Search {
  /// In reading order.
  std::vector<Attempt> grids;
  /// Of the largest grid that is not 9 x 9; 0 for none.
  int other_side = 0;
  /// Grids that were left out for being cut off or unclear.
  int unclear = 0;
};

/// Finds the puzzles, and leaves out what only lies beside them: yesterday's solution, and what
/// shows of a neighbour at the picture's edge.
Search search_picture(const Pyramid& pyramid, const Network& network);

/// The grid with these corners, in either direction, if there are digits between them.
Search search_within(const Pyramid& pyramid, const Network& network, Quad outline);

}  // namespace sudoku::internal::picture
