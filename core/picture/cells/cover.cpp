#include "picture/cells/cover.hpp"

#include <algorithm>

#include "picture/grid/lines.hpp"
#include "picture/grid/tracing.hpp"
#include "picture/image/statistics.hpp"

namespace sudoku::internal::picture {
namespace {

// In levels of 255: how far a colour must be from the paper's in any light.
constexpr float kForeignColour = 14;
// From one part of a page to most others, the light changes by no more than this factor.
constexpr float kMostLightChange = 1.9F;
// Of the same line's strength further along.
constexpr float kMissingLine = 0.25F;

/// The colour of most of the middle, which a digit's strokes do not fill.
Colour middle_of(const Cutting& cutting) {
  Colour middle{};
  for (int channel = 0; channel < 3; ++channel) {
    std::vector<float> values;
    for (int y = cutting.side / 4; y < cutting.side * 3 / 4; y += 2) {
      for (int x = cutting.side / 4; x < cutting.side * 3 / 4; x += 2) {
        values.push_back(cutting.colours[y * cutting.side + x][channel]);
      }
    }
    middle[channel] = median(values);
  }
  return middle;
}

/// How far the colour is from what the paper could look like in more or less light.
float distance_in_any_light(const Colour& colour, Colour paper) {
  const float light = std::clamp(brightness(colour) / std::max(brightness(paper), 1.0F),
                                 1 / kMostLightChange, kMostLightChange);
  for (float& channel : paper) channel *= light;
  return distance(colour, paper);
}

/// How strongly a line shows on a cell's side: 0 is the top, and they run clockwise.
float side_strength(const Pyramid& pyramid, const Quad& cell, int side) {
  const auto& corners = cell.corners;
  return strength_near(pyramid.level_for(cell.side() / kStepsPerCell), corners[side],
                       corners[(side + 1) % 4] - corners[side],
                       corners[(side + 3) % 4] - corners[side]);
}

bool lacks_line(const Pyramid& pyramid, const Mesh& mesh, const CutGrid& grid, Cell cell,
                int side) {
  float clearest = 0;
  for (const int step : {3, 6}) {
    const Cell other = side % 2 == 0 ? cell_at(row_of(cell), (column_of(cell) + step) % kSide)
                                     : cell_at((row_of(cell) + step) % kSide, column_of(cell));
    // A shadow weakens a line as much as it does a digit.
    const float light = grid.usual_contrasts[cell] / std::max(grid.usual_contrasts[other], 1.0F);
    clearest = std::max(clearest, light * side_strength(pyramid, mesh.cell(other), side));
  }
  const float least = kMissingLine * clearest;
  return least > kFaintestLine && side_strength(pyramid, mesh.cell(cell), side) < least;
}

}  // namespace

CellSet covered_cells(const Pyramid& pyramid, const Mesh& mesh, const CutGrid& grid) {
  CellSet covered;
  for (Cell cell = 0; cell < kCells; ++cell) {
    const Colour middle = middle_of(grid.cells[cell]);
    std::vector<float> distances;
    for (const Cutting& other : grid.cells) {
      distances.push_back(distance_in_any_light(middle, other.paper));
    }
    if (quantile(distances, 0.3F) < kForeignColour) continue;
    for (int side = 0; side < 4; ++side) {
      if (lacks_line(pyramid, mesh, grid, cell, side)) covered.insert(cell);
    }
  }
  return covered;
}

}  // namespace sudoku::internal::picture
