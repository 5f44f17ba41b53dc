#include "board/grid_set.hpp"

#include <doctest/doctest.h>

#include <vector>

using namespace sudoku::internal;

TEST_CASE("a set of grids tells apart those that differ in one cell, as it grows") {
  std::vector<PackedGrid> grids;
  for (const Digit background : {0, 5, 9}) {
    for (int change = 0; change < 10 * kCells; ++change) {
      Grid grid;
      grid.fill(background);
      grid[change / 10] = static_cast<Digit>(change % 10);
      if (change % 10 != background) grids.emplace_back(grid);
    }
  }
  GridSet set;
  for (const PackedGrid& grid : grids) {
    REQUIRE_FALSE(set.find(grid));
    set.add(grid);
  }
  for (std::size_t k = 0; k < grids.size(); ++k) REQUIRE(set.find(grids[k]) == k);
}
