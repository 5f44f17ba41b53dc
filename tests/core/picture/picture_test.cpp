#include "picture/picture.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>

#include "board/random.hpp"
#include "drawing.hpp"
#include "jobs/pictures.hpp"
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

/// Off the grid, the nearest cell.
Cell cell_under(Point at) {
  return cell_at(std::clamp(static_cast<int>(at.y), 0, 8),
                 std::clamp(static_cast<int>(at.x), 0, 8));
}

Rgb tinted(Rgb colour, const Rgb& shares) {
  for (int k = 0; k < 3; ++k) colour[k] *= shares[k];
  return colour;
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

TEST_CASE("entries are told by a slight change of brightness, or by shading under a highlight") {
  check_reads_back({.position = {kPuzzle, kEntries},
                    .pixels = 600,
                    .paper = {20, 20, 26},
                    .given_ink = {160, 165, 190},
                    .entry_ink = {190, 195, 220}});
  Drawing shaded{.position = {kPuzzle, kEntries}, .entry_ink = {20, 20, 20}};
  shaded.retouch = [](Point at, Rgb colour) {
    const Cell cell = cell_under(at);
    if (kPuzzle[cell] != kBlank) colour = tinted(colour, {0.87F, 0.87F, 0.87F});
    return row_of(cell) == 0 || column_of(cell) == 0 ? tinted(colour, {1, 0.92F, 0.76F}) : colour;
  };
  check_reads_back(shaded);
}

TEST_CASE("of two red digits that clash, the entry is the one that is wrong") {
  for (const Cell entry : {2, 8}) {
    Drawing drawing{{kPuzzle, kEntries}};
    drawing.position.entries[entry] = kPuzzle[4];
    drawing.retouch = [entry](Point at, Rgb colour) {
      const Point within = at - Point{std::floor(at.x) + 0.5F, std::floor(at.y) + 0.5F};
      const bool is_red =
          (cell_under(at) == entry || cell_under(at) == 4) && length(within) < 0.42F;
      return is_red ? Rgb{255, colour[0], colour[0]} : colour;
    };
    check_reads_back(drawing);
    CHECK(read(drawing).doubtful.contains(entry));
  }
}

TEST_CASE("pencil is told from print, and two small digits are notes") {
  Position position{kPuzzle, kEntries};
  position.marks[28] = DigitSet::of(1) | DigitSet::of(5);
  position.marks[57] = DigitSet::of(3) | DigitSet::of(5);
  check_reads_back({.position = position,
                    .pixels = 700,
                    .entry_ink = {110, 110, 110},
                    .entry_pen = 0.04F,
                    .by_hand = true,
                    .is_photo = true});
}

TEST_CASE("print that shows through from the back is no digit") {
  const Drawing both{.position = {kPuzzle, kEntries},
                     .entry_ink = {215, 215, 215},
                     .entry_pen = 0.1F,
                     .is_photo = true};
  CHECK(read(both).position == Position{kPuzzle});
}

TEST_CASE("a row of buttons does not move the grid") {
  Drawing drawing{{kPuzzle}, kSide + 1};
  drawing.retouch = [](Point at, Rgb colour) { return at.x > 9.05F ? Rgb{255, 255, 255} : colour; };
  check_reads_back(drawing);
}

TEST_CASE("what is cut off or covered is said to be, and no digit is put there") {
  const auto check_hides = [](const Drawing& drawing, CellSet cells) {
    const GridReading reading = read(drawing);
    CHECK(reading.hidden == cells);
    CHECK(reading.doubtful == cells);
    CHECK(reading.position == Position{picture::only(kPuzzle, CellSet::all() - cells)});
  };
  Drawing cut{.position = {kPuzzle}, .is_photo = true};
  cut.view = [](Point at) { return at - Point{2.85F, 0}; };
  CellSet last_column;
  for (int row = 0; row < kSide; ++row) last_column.insert(cell_at(row, 8));
  check_hides(cut, last_column);

  Drawing held{.position = {kPuzzle}, .is_photo = true};
  held.retouch = [](Point at, Rgb colour) {
    return length(at - Point{9, 9}) < 1.15F ? Rgb{205, 150, 120} : colour;
  };
  check_hides(held, CellSet::of(80));
}

TEST_CASE("a neighbour that is cut off is left out, with a warning") {
  const Drawn one = draw({{kPuzzle}});
  const int cell = one.side / (kSide + 4);
  const auto read_beside = [&](int cells_shown) {
    const int width = one.side + (2 + cells_shown) * cell + cell / 8;
    std::vector<std::uint8_t> rgb;
    for (int at = 0; at < 3 * width * one.side; ++at) {
      rgb.push_back(one.rgb[at / (3 * width) * 3 * one.side + at % (3 * width) % (3 * one.side)]);
    }
    return read_picture({rgb, width, one.side, 3});
  };
  const PictureReading whole = read_beside(kSide + 1);
  CHECK(whole.grids.size() == 2);
  CHECK(diagnostics_of(whole).empty());
  const PictureReading cut = read_beside(kSide - 1);
  CHECK(cut.grids.size() == 1);
  REQUIRE(diagnostics_of(cut).size() == 1);
  CHECK(diagnostics_of(cut)[0].code == DiagnosticCode::grid_skipped);
}

TEST_CASE("a killer is not read as a classic puzzle, even if its digits make one") {
  Drawing drawing{{kPuzzle}, kSide, 700};
  drawing.retouch = [](Point at, Rgb colour) {
    // Each cage is a box's row.
    const float across = std::min(std::fmod(at.x, 3.0F), 3 - std::fmod(at.x, 3.0F));
    const float down = std::min(std::fmod(at.y, 1.0F), 1 - std::fmod(at.y, 1.0F));
    const bool is_dash = std::abs(std::min(across, down) - 0.1F) < 0.012F &&
                         std::fmod(at.x + at.y, 0.16F) < 0.08F && std::max(at.x, at.y) < kSide;
    return is_dash ? Rgb{60, 60, 60} : colour;
  };
  const PictureReading reading = read_all(drawing);
  CHECK(reading.grids.empty());
  CHECK(reading.killers == 1);
}

TEST_CASE("an entry or a note that a hint would blame is doubtful, however clear") {
  Position position{kPuzzle, kEntries};
  position.entries[2] = 1;
  position.marks[6] = DigitSet::of(1) | DigitSet::of(4);
  position.marks[7] = DigitSet::of(1) | DigitSet::of(2);
  const GridReading reading = read({position, kSide, 700});
  CHECK(reading.position == position);
  CHECK(reading.doubtful == (CellSet::of(2) | CellSet::of(6)));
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

TEST_CASE("the rules add a missing given only where there is ink") {
  picture::Survey survey;
  Grid lacking = kPuzzle;
  Cell missing = 0;
  while (picture::sole_solution(lacking)) lacking[++missing] = kBlank;
  for (Cell cell = 0; cell < kCells; ++cell) {
    survey.glances[cell].costs.fill(20);
    survey.glances[cell].costs[lacking[cell]] = 0;
  }
  survey.glances[missing].costs[kPuzzle[missing]] = 2;
  CHECK(settle(survey, {}).position.givens[missing] == kBlank);
  survey.strengths[missing] = 1;
  CHECK(settle(survey, {}).position.givens[missing] == kPuzzle[missing]);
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

TEST_CASE("corners around something else find nothing") {
  Drawing rose{.position = {}, .is_photo = true};
  rose.retouch = [](Point at, Rgb) {
    const Point from_heart = at - Point{4.5F, 4.5F};
    const float petal =
        std::sin(5 * length(from_heart) + 2 * std::sin(5 * std::atan2(from_heart.y, from_heart.x)));
    return petal > 0.8F ? Rgb{70, 5, 15} : Rgb{200 + 30 * petal, 40, 60};
  };
  const picture::Quad corners{{Point{63, 63}, {357, 63}, {357, 357}, {63, 357}}};
  const PictureReading reading = read_picture(draw(rose).pixels(), {corners});
  CHECK(reading.grids.empty());
  CHECK(reading.killers == 0);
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
