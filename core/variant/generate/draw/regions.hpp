#pragma once

#include "board/random.hpp"
#include "variant/board/rules.hpp"
#include "variant/generate/draw/geometry.hpp"

namespace sudoku::internal::variant {

/// Turns the boxes of `rules`, or its regions, into other connected regions that fit the grid. Two
/// regions trade cells with the same digit, so no layout without a solution is ever drawn.
void reshape_regions(const Geometry& geometry, const Digits& grid, Rules& rules, Random& random);

/// Changes the grid too, so that the regions get further and it no longer fits the boxes.
void draw_jigsaw(const Geometry& geometry, Digits& grid, Rules& rules, Random& random);

}  // namespace sudoku::internal::variant
