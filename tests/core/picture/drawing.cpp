#include "drawing.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <fstream>
#include <sstream>
#include <string>

#include "board/random.hpp"

namespace sudoku::internal {
namespace {

using picture::Point;
using Glyphs = std::array<std::vector<std::pair<Point, Point>>, kSide + 1>;

// A line of the file is a digit, and the points of one stroke in hundredths of its height.
Glyphs load_glyphs() {
  Glyphs glyphs;
  std::ifstream file(SUDOKU_TEST_DATA "/digit-strokes.txt");
  REQUIRE(file);
  for (std::string line; std::getline(file, line);) {
    std::istringstream numbers(line);
    int digit = 0;
    Point from;
    numbers >> digit >> from.x >> from.y;
    for (Point to; numbers >> to.x >> to.y; from = to)
      glyphs[digit].emplace_back(from * 0.01F, to * 0.01F);
  }
  return glyphs;
}

float distance_to_digit(Digit digit, Point at, float height) {
  static const Glyphs kGlyphs = load_glyphs();
  const Point point = at * (1 / height);
  float nearest = 1;
  if (std::abs(point.x) > 0.55F || std::abs(point.y) > 0.7F) return nearest;
  for (const auto& [from, to] : kGlyphs[digit]) {
    const float along = dot(point - from, to - from) / std::max(dot(to - from, to - from), 1e-9F);
    nearest = std::min(nearest, length(point - from - (to - from) * std::clamp(along, 0.0F, 1.0F)));
  }
  return nearest * height;
}

Rgb colour_at(const Drawing& drawing, Point at, float pixel) {
  Rgb colour = drawing.paper;
  const auto stroke = [&](float away, float pen, const Rgb& ink) {
    const float cover = std::clamp((pen / 2 - away) / pixel + 0.5F, 0.0F, 1.0F);
    for (int k = 0; k < 3; ++k) colour[k] += (ink[k] - colour[k]) * cover;
  };
  const auto cells = static_cast<float>(drawing.cells);
  if (std::min(at.x, at.y) < -0.05F || std::max(at.x, at.y) > cells + 0.05F) return colour;
  for (const float place : {at.x, at.y}) {
    const auto line = static_cast<int>(std::lround(place));
    const bool is_drawn =
        line % drawing.cells == 0 ? drawing.has_outline : line % 3 == 0 || drawing.has_cell_lines;
    if (is_drawn) stroke(std::abs(place - line), line % 3 == 0 ? 0.08F : 0.03F, drawing.line);
  }
  const int column = std::clamp(static_cast<int>(at.x), 0, drawing.cells - 1);
  const int row = std::clamp(static_cast<int>(at.y), 0, drawing.cells - 1);
  const Cell cell = cell_at(row % kSide, column % kSide);
  const Point within = at - Point{column + 0.5F, row + 0.5F};
  const Position& position = drawing.position;
  stroke(distance_to_digit(position.givens[cell], within, 0.52F), drawing.given_pen,
         drawing.given_ink);
  if (drawing.by_hand) {
    const float wobble = 0.02F * std::sin(13 * within.y + static_cast<float>(cell));
    const Point shaky = within + Point{0.2F * within.y + wobble, wobble};
    stroke(distance_to_digit(position.entries[cell], shaky, 0.7F), drawing.entry_pen,
           drawing.entry_ink);
    Point place{-0.2F, -0.22F};
    for (const Digit mark : position.marks[cell]) {
      stroke(distance_to_digit(mark, shaky - place, 0.33F), drawing.entry_pen, drawing.entry_ink);
      place.x += 0.28F;
    }
    return colour;
  }
  stroke(distance_to_digit(position.entries[cell], within, 0.52F), drawing.entry_pen,
         drawing.entry_ink);
  for (const Digit mark : position.marks[cell]) {
    const Point place{column_of(mark - 1) % 3 - 1.0F, box_of(mark - 1) - 1.0F};
    stroke(distance_to_digit(mark, within - place * 0.3F, 0.19F), 0.03F, drawing.given_ink);
  }
  return colour;
}

}  // namespace

Drawn draw(const Drawing& drawing) {
  Drawn drawn{{}, drawing.pixels};
  Random random(1);
  const auto side = static_cast<float>(drawing.pixels);
  const auto cells = static_cast<float>(drawing.cells);
  const float pixel = (cells + 4) / side;
  for (int y = 0; y < drawing.pixels; ++y) {
    for (int x = 0; x < drawing.pixels; ++x) {
      const Point seen = drawing.view(Point{x - side / 2, y - side / 2} * pixel);
      const float light = drawing.is_photo ? 0.9F - 0.4F * x * y / side / side : 1;
      const float grain = drawing.is_photo ? static_cast<float>(random.below(12)) : 0;
      const float blur = drawing.is_photo ? 2 * pixel : pixel;
      const Point at = seen + Point{cells, cells} * 0.5F;
      for (const float channel : drawing.retouch(at, colour_at(drawing, at, blur))) {
        drawn.rgb.push_back(static_cast<std::uint8_t>(channel * light + grain));
      }
    }
  }
  return drawn;
}

}  // namespace sudoku::internal
