#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <vector>

#include "board/position.hpp"
#include "picture/picture.hpp"

namespace sudoku::internal {

using Rgb = std::array<float, 3>;

/// A grid to draw. Lengths are in cells.
struct Drawing {
  Position position;
  int cells = kSide;
  int pixels = 420;
  Rgb paper{255, 255, 255};
  Rgb line{90, 90, 90};
  Rgb given_ink{20, 20, 20};
  Rgb entry_ink{30, 90, 220};
  float given_pen = 0.07F;
  float entry_pen = 0.07F;
  bool has_outline = true;
  bool has_cell_lines = true;
  /// Moves a place in the picture, in cells from its middle, to the place on the paper.
  std::function<picture::Point(picture::Point)> view = [](picture::Point at) { return at; };
  /// Entries are larger, slanted and uneven, and notes stand in a row at the top.
  bool by_hand = false;
  /// Changes the colour at a place on the paper, in cells from the grid's corner.
  std::function<Rgb(picture::Point, Rgb)> retouch = [](picture::Point, Rgb same) { return same; };
  /// Uneven light, and grain.
  bool is_photo = false;
};

struct Drawn {
  std::vector<std::uint8_t> rgb;
  int side = 0;

  Pixels pixels() const { return {rgb, side, side, 3}; }
};

/// The grid lies in the middle, with a margin of two cells.
Drawn draw(const Drawing& drawing);

}  // namespace sudoku::internal
