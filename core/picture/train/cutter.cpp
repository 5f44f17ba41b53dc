// The product's own cutting of cells, as a library for train.py. Each function writes patches.

#include <algorithm>

#include "picture/cells/ink.hpp"
#include "picture/grid/tracing.hpp"

using namespace sudoku::internal;
using namespace sudoku::internal::picture;

namespace {

Pyramid pyramid_of(const std::uint8_t* rgb, int width, int height) {
  return Pyramid({{rgb, std::size_t{3} * width * height}, width, height, 3});
}

}  // namespace

extern "C" {

/// The 81 cells of a mesh, and then `count` quads around pencil marks.
void cut_cells(const std::uint8_t* rgb, int width, int height, const Mesh* mesh, const Quad* marks,
               int count, Patch* patches) {
  const Pyramid pyramid = pyramid_of(rgb, width, height);
  const CutGrid grid = cut_grid(pyramid, *mesh);
  for (const Cutting& cell : grid.cells) *patches++ = patch_of(cell, grid.least_contrast);
  for (int k = 0; k < count; ++k) *patches++ = patch_of(cut(pyramid, marks[k]), 0);
}

/// The mesh that the lines near an outline give.
void fit_mesh(const std::uint8_t* rgb, int width, int height, const Quad* outline, Mesh* mesh) {
  *mesh = mesh_near(pyramid_of(rgb, width, height), lattice_of(*outline, kSide));
}
}
