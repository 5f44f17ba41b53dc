#pragma once

#include <vector>

#include "picture/grid/lattice.hpp"
#include "picture/image/pyramid.hpp"

namespace sudoku::internal::picture {

/// A rectangle of a lattice's cells.
struct Block {
  int column = 0;
  int row = 0;
  int columns = 0;
  int rows = 0;
};

/// Which cells of a lattice are a grid. A lattice may stop short of a grid that has no outer lines,
/// and run on into a key pad or a table beside it.
struct Extent {
  /// The block whose lines show best, whatever its size.
  Block ruled;
  /// Blocks of 9 x 9 that may be a Sudoku, the likeliest first.
  std::vector<Block> grids;
};

Extent find_extent(const Pyramid& pyramid, const Lattice& lattice);

}  // namespace sudoku::internal::picture
