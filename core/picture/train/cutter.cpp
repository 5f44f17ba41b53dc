// The product's own cutting of cells, as a library for train.py.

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

/// The patches of a mesh's 81 cells, and then the larger ones of the `count` cells in `marked`.
void cut_cells(const std::uint8_t* rgb, int width, int height, const Mesh* mesh,
               const std::uint8_t* marked, int count, std::uint8_t* patches) {
  const Pyramid pyramid = pyramid_of(rgb, width, height);
  const CutGrid grid = cut_grid(pyramid, *mesh);
  const auto write = [&](const Patch& patch) {
    patches = std::copy(patch.ink.begin(), patch.ink.end(), patches);
  };
  for (Cell cell = 0; cell < kCells; ++cell) write(grid.patch(cell));
  for (const Cell cell : std::span(marked, count)) {
    write(patch_of(cut(pyramid, mesh->cell(cell), kMarksPatchSide), grid.usual_contrasts[cell]));
  }
}

/// The mesh that the lines near an outline give.
void fit_mesh(const std::uint8_t* rgb, int width, int height, const Quad* outline, Mesh* mesh) {
  *mesh = mesh_near(pyramid_of(rgb, width, height), lattice_of(*outline, kSide));
}
}
