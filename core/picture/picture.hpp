#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "board/cell_set.hpp"
#include "board/position.hpp"
#include "picture/image/geometry.hpp"
#include "picture/image/pixels.hpp"

namespace sudoku::internal {

/// In pixels, each way: of PictureReading::straightened.
inline constexpr int kStraightenedSide = 540;

struct PictureOptions {
  /// Where the grid is, if someone has shown that: its corners, in either direction around it.
  std::optional<picture::Quad> corners;
  bool straighten = false;
};

struct PictureReading {
  enum class Found : std::uint8_t { puzzle, no_grid, other_size };

  Found found = Found::no_grid;
  /// For other_size: the cells along that grid's side.
  int side = 0;
  Position position;
  /// Cells that were uncertain, or that the rules decided.
  CellSet doubtful;
  /// 0 to 1: how much each cell looks like the digit, or the lack of one, that was read.
  std::array<float, kCells> confidence{};
  /// Clockwise from the corner of the first cell.
  picture::Quad corners;
  /// If asked for: the grid alone, square and upright, as red, green, blue and alpha.
  std::vector<std::uint8_t> straightened;
};

/// Reads the largest Sudoku in a photo or a screenshot. The pixels are at least one and at most
/// kMaxPicturePixels, and all there.
PictureReading read_picture(const Pixels& pixels, const PictureOptions& options = {});

}  // namespace sudoku::internal
