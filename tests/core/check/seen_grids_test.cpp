#include "check/seen_grids.hpp"

#include <doctest/doctest.h>

#include <map>

#include "support/reference.hpp"

using namespace sudoku::internal;
using namespace sudoku::testing;

TEST_CASE("the table of grids seen agrees with a map, on grids that differ little") {
  Random random(1);
  Grid grid = random_solved_grid(random);
  SeenGrids seen;
  std::map<Grid, GridPlace> reference;
  GridPlace place;
  for (int step = 0; step < 20000; ++step) {
    // Swapping two rows of a band, or two columns of a stack, keeps a grid solved.
    const auto line = static_cast<int>(random.below(kSide));
    const int other = line / 3 * 3 + (line + 1) % 3;
    const bool rows = random.below(2) == 0;
    for (int at = 0; at < kSide; ++at) {
      std::swap(grid[rows ? cell_at(line, at) : cell_at(at, line)],
                grid[rows ? cell_at(other, at) : cell_at(at, other)]);
    }
    place = {place.number + 1, place.line + (random.below(8) == 0 ? 11 : 10)};
    const auto [earlier, is_new] = reference.emplace(grid, place);
    REQUIRE(seen.add(seen.prepare(grid), place) ==
            (is_new ? std::nullopt : std::optional(earlier->second)));
  }
  CHECK(reference.size() < 19000);
}
