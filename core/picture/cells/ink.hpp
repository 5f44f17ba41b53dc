#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "picture/grid/mesh.hpp"
#include "picture/image/pyramid.hpp"

namespace sudoku::internal::picture {

inline constexpr int kPatchSide = 32;

/// What the network sees of a cell: how far each pixel is from the colour of the paper, so that
/// every theme and highlight looks alike.
using Patch = std::array<std::uint8_t, std::size_t{kPatchSide} * kPatchSide>;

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

/// Ink with less than `least_contrast` stays faint, so that the grain of blank paper and what
/// shows through from its back are not made to look like print.
Patch patch_of(const Cutting& cutting, float least_contrast);

struct CutGrid {
  std::vector<Cutting> cells;
  /// For patch_of: a share of the contrast that this grid's digits have.
  float least_contrast = 0;
};

CutGrid cut_grid(const Pyramid& pyramid, const Mesh& mesh);

}  // namespace sudoku::internal::picture
