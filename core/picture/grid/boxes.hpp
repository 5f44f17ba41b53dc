#pragma once

#include <optional>
#include <vector>

#include "picture/grid/lattice.hpp"

// A block of 3 x 3 that is ruled by itself is either a whole grid with lines only between its
// boxes, or one box of a grid with gaps between them. Such a block is given by its middle square.
namespace sudoku::internal::picture {

/// The grid that has this middle box.
Lattice grid_around(const Quad& middle_box);

/// The grid whose boxes have these middle cells, if they show where all its bands and stacks are.
std::optional<Lattice> grid_of_boxes(const std::vector<Quad>& middle_cells);

}  // namespace sudoku::internal::picture
