#include <doctest/doctest.h>

#include <stdexcept>
#include <sudoku/sudoku.hpp>

#include "drawing.hpp"

TEST_CASE("read_picture gives the position, or says why there is none") {
  const sudoku::Grid puzzle =
      sudoku::parse(
          "55..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79")
          .puzzles.at(0);
  const sudoku::internal::Drawn drawn = sudoku::internal::draw({{puzzle}});
  const sudoku::PictureReading reading = sudoku::read_picture(drawn.rgb, drawn.side, drawn.side);
  CHECK(reading.position == sudoku::Position{puzzle});
  CHECK(reading.doubtful == std::vector{0, 1});
  CHECK(reading.diagnostics.at(0).code == "doubtful-cells");

  const std::vector<std::uint8_t> grey(12);
  CHECK_FALSE(sudoku::read_picture(grey, 3, 4).position);
  CHECK(sudoku::read_picture(grey, 2, 2).diagnostics.at(0).code == "no-grid");
  CHECK_THROWS_AS(sudoku::read_picture(grey, 5, 1), std::invalid_argument);
  CHECK_THROWS_AS(sudoku::read_picture(grey, -3, -4), std::invalid_argument);
}
