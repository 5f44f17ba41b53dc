#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "board/cell_set.hpp"
#include "board/position.hpp"
#include "picture/image/geometry.hpp"
#include "picture/image/pixels.hpp"

namespace sudoku::internal {

/// In pixels, each way: of GridReading::straightened.
inline constexpr int kStraightenedSide = 540;

struct PictureOptions {
  /// Where the grid is, if someone has shown that: its corners, in either direction around it.
  std::optional<picture::Quad> corners;
  bool straighten = false;
};

struct GridReading {
  Position position;
  /// If the givens have exactly one.
  std::optional<Grid> solution;
  /// Cells that were uncertain, or that the rules decided.
  CellSet doubtful;
  /// Cells that the picture's edge cuts off, or that something covers. They are doubtful too.
  CellSet hidden;
  /// 0 to 1: how much each cell looks like the digit, or the lack of one, that was read.
  std::array<float, kCells> confidence{};
  /// Clockwise from the corner of the first cell.
  picture::Quad corners;
  /// If asked for: the grid alone, square and upright, as red, green, blue and alpha.
  std::vector<std::uint8_t> straightened;
};

struct PictureReading {
  /// In reading order.
  std::vector<GridReading> grids;
  /// Which of them to take if only one is wanted: the first of the largest.
  std::size_t largest = 0;
  /// Grids with cages, which are not among `grids`.
  int killers = 0;
  /// Nor are those that are cut off or unclear, if there is a better one.
  int unclear = 0;
  /// If there is no 9x9 grid but one of another size: the cells along its side.
  int other_side = 0;
};

/// Reads every Sudoku in a photo or a screenshot. The pixels are at least one and at most
/// kMaxPicturePixels, and all there.
PictureReading read_grids(const Pixels& pixels, const PictureOptions& options = {});

}  // namespace sudoku::internal
