#include "board/rules.hpp"

#include <doctest/doctest.h>

#include <utility>

#include "support/reference.hpp"

using namespace sudoku::internal;
using namespace sudoku::testing;

TEST_CASE("a full grid is solved exactly when it has no clash, whichever kind of unit breaks") {
  Random random(4);
  const Grid solved = random_solved_grid(random);
  for (Cell first = 0; first < kCells; ++first) {
    for (Cell second = first; second < kCells; ++second) {
      Grid swapped = solved;
      std::swap(swapped[first], swapped[second]);
      REQUIRE(is_solved(swapped) == !find_clash(swapped));
    }
  }
  // Rows and columns stay whole under these, so only a box can break.
  for (int first = 0; first < kSide; ++first) {
    Grid swapped = solved;
    for (int column = 0; column < kSide; ++column) {
      std::swap(swapped[cell_at(first, column)], swapped[cell_at(0, column)]);
    }
    CHECK(is_solved(swapped) == !find_clash(swapped));
    CHECK(is_solved(swapped) == (first < 3));
  }
}
