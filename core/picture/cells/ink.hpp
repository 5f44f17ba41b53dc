#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "picture/grid/mesh.hpp"
#include "picture/image/pyramid.hpp"

namespace sudoku::internal::picture {

/// Pixels across a cell, for reading its digit and for reading its pencil marks.
inline constexpr int kPatchSide = 32;
inline constexpr int kMarksPatchSide = 64;

/// What a network sees of a cell: how far each pixel is from the colour of the paper, so that
/// every theme and highlight looks alike.
struct Patch {
  int side = 0;
  std::vector<std::uint8_t> ink;
};

/// A square of the picture, straightened.
struct Cutting {
  int side = 0;
  std::vector<Colour> colours;
  Colour paper{};
  /// Each pixel's distance from `paper`.
  std::vector<float> ink;
  /// Of the strongest ink, away from the lines at the edge.
  float contrast = 0;
};

Cutting cut(const Pyramid& pyramid, const Quad& quad, int side = kPatchSide);

/// Ink with much less than the usual contrast stays faint, so that the grain of blank paper and
/// what shows through from its back are not made to look like print.
Patch patch_of(const Cutting& cutting, float usual_contrast);

struct CutGrid {
  std::vector<Cutting> cells;
  /// The contrast that this grid's digits would have in each cell's light.
  std::array<float, kCells> usual_contrasts{};

  Patch patch(Cell cell) const { return patch_of(cells[cell], usual_contrasts[cell]); }
};

/// `share` of each cell's side is cut, from its middle.
CutGrid cut_grid(const Pyramid& pyramid, const Mesh& mesh, float share = 1);

}  // namespace sudoku::internal::picture
