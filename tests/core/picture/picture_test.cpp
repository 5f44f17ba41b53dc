#include "picture/picture.hpp"

#include <doctest/doctest.h>

#include <algorithm>

#include "board/random.hpp"
#include "drawing.hpp"
#include "picture/puzzle/rules.hpp"

namespace sudoku::internal {
namespace {

using picture::Point;

const Grid kPuzzle =
    *from_line("53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79");
const Grid kEntries =
    *from_line("..46.8....7....3...........................................7.............4.......");

PictureReading read_all(const Drawing& drawing) { return read_picture(draw(drawing).pixels()); }

GridReading read(const Drawing& drawing) {
  const PictureReading reading = read_all(drawing);
  REQUIRE(reading.grids.size() == 1);
  return reading.grids[0];
}

void check_reads_back(const Drawing& drawing) {
  const GridReading reading = read(drawing);
  CHECK(to_line(reading.position.givens) == to_line(drawing.position.givens));
  CHECK(to_line(reading.position.entries) == to_line(drawing.position.entries));
  CHECK(reading.position.marks == drawing.position.marks);
}

TEST_CASE("a clean grid is read with confidence, and its corners are found") {
  const GridReading reading = read({{kPuzzle}, kSide, 390});
  CHECK(reading.position == Position{kPuzzle});
  CHECK(reading.doubtful.empty());
  CHECK(*std::min_element(reading.confidence.begin(), reading.confidence.end()) > 0.9F);
  CHECK(length(reading.corners.corners[0] - Point{60.5F, 60.5F}) < 1.5F);
  CHECK(length(reading.corners.corners[2] - Point{330.5F, 330.5F}) < 1.5F);
}

TEST_CASE("a photo is read at a slant, on curved paper, and any way up") {
  for (const Point turn : {Point{0.98F, 0.2F}, {0.1F, 1}, {-1, 0.05F}, {-0.3F, -0.95F}}) {
    Drawing drawing{.position = {kPuzzle}, .is_photo = true};
    drawing.view = [turn](Point at) {
      const Point slanted = at * (1 / (1 + 0.025F * at.y + 0.01F * at.x));
      const Point bent{slanted.x, slanted.y + 0.012F * slanted.x * slanted.x};
      return Point{dot(bent, turn), cross(turn, bent)};
    };
    check_reads_back(drawing);
  }
}

TEST_CASE("the outer lines may be missing, or all but those of the boxes") {
  check_reads_back({.position = {kPuzzle}, .has_outline = false});
  check_reads_back({.position = {kPuzzle}, .has_outline = false, .has_cell_lines = false});
}

TEST_CASE("entries are told from givens by colour or by weight, in light and dark themes") {
  check_reads_back({{kPuzzle, kEntries}});
  check_reads_back({.position = {kPuzzle, kEntries},
                    .paper = {25, 28, 36},
                    .given_ink = {230, 230, 230},
                    .entry_ink = {110, 170, 255}});
  check_reads_back({.position = {kPuzzle, kEntries},
                    .pixels = 600,
                    .entry_ink = {20, 20, 20},
                    .given_pen = 0.1F,
                    .entry_pen = 0.055F});
}

TEST_CASE("pencil marks are read, and a lone one in the middle is no digit") {
  Position position{kPuzzle};
  position.marks[2] = DigitSet::from_bits(0b1011);
  position.marks[3] = DigitSet::all();
  position.marks[5] = DigitSet::of(8);
  position.marks[40] = DigitSet::of(5);
  check_reads_back({position, kSide, 700});
}

TEST_CASE("a clear digit that breaks the rules stays as it is") {
  Position position{kPuzzle};
  position.givens[2] = 5;
  const GridReading reading = read({position});
  CHECK(reading.position == position);
  CHECK(reading.doubtful.contains(2));
}

TEST_CASE("the rules choose among likely readings, and what they choose is doubtful") {
  picture::Survey survey;
  for (Cell cell = 0; cell < kCells; ++cell) {
    survey.glances[cell].costs.fill(20);
    survey.glances[cell].costs[kPuzzle[cell]] = 0;
  }
  // The 3 looks more like an 8, and a blank more like a 7.
  survey.glances[1].costs[8] = survey.glances[2].costs[7] = 0;
  survey.glances[1].costs[3] = survey.glances[2].costs[kBlank] = 4;
  const picture::Settled settled = settle(survey, {});
  CHECK(settled.position == Position{kPuzzle});
  CHECK(settled.doubtful == (CellSet::of(1) | CellSet::of(2)));

  survey.glances[1].costs[3] = 12;
  CHECK(settle(survey, {}).position.givens[1] == 8);
}

TEST_CASE("a grid of another size is named, and an empty one is no puzzle") {
  for (const int cells : {4, 6, 12, 16}) {
    Position position{kPuzzle};
    position.givens[2] = 5;
    const PictureReading reading = read_all({position, cells});
    CHECK(reading.grids.empty());
    CHECK(reading.other_side == cells);
  }
  CHECK(read_all({}).grids.empty());
}

TEST_CASE("corners that are given are used, in either direction and from any one") {
  Drawing drawing{{kPuzzle}, kSide, 390};
  drawing.line = drawing.paper;
  const Drawn drawn = draw(drawing);
  const picture::Quad corners{{Point{332, 58}, {62, 61}, {59, 328}, {329, 331}}};
  const GridReading reading = read_picture(drawn.pixels(), {corners, true}).grids.at(0);
  CHECK(reading.position == Position{kPuzzle});
  CHECK(reading.straightened.size() == 4 * kStraightenedSide * kStraightenedSide);
  CHECK(read_picture(drawn.pixels(), {picture::Quad{}}).grids.empty());
}

TEST_CASE("noise of any shape and depth holds no grid") {
  Random random(2);
  for (const auto& [width, height] : {std::pair{1, 1}, {1, 500}, {500, 2}, {13, 13}, {260, 140}}) {
    for (int channels = 1; channels <= 4; ++channels) {
      std::vector<std::uint8_t> bytes(std::size_t{1} * width * height * channels);
      for (std::uint8_t& byte : bytes) byte = static_cast<std::uint8_t>(random.below(256));
      CHECK(read_picture({bytes, width, height, channels}).grids.empty());
    }
  }
}

}  // namespace
}  // namespace sudoku::internal
