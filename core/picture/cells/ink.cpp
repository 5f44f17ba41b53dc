#include "picture/cells/ink.hpp"

#include <algorithm>
#include <numeric>

#include "picture/image/statistics.hpp"

namespace sudoku::internal::picture {
namespace {

// The ink that a patch shows as full, which leaves room for what is stronger than most.
constexpr float kFullInk = 200;
// Most entries and marks have at least this share of the givens' contrast.
constexpr float kFaintestInkShare = 0.5F;
// Of the light on the rest of the page.
constexpr float kDeepestShadow = 0.35F;
// In grey levels: noise.
constexpr float kFaintestInk = 6;

// The share of a cell that is surely paper, however bold and blurred its digit.
constexpr float kPaperShare = 0.35F;

/// Calls `visit(index, is_beside_digit)` for each pixel that is well clear of the lines.
template <typename Visit>
void for_inner_pixels(int side, Visit visit) {
  const int margin = side * 5 / 32;
  for (int y = margin; y < side - margin; ++y) {
    for (int x = margin; x < side - margin; ++x) {
      visit(y * side + x, std::min(x, side - 1 - x) < side / 4);
    }
  }
}

/// The mean colour of the narrowest range of brightness that holds kPaperShare of the pixels.
Colour paper_of(const std::vector<Colour>& colours, int side) {
  const auto brightness = [&](int at) {
    return std::min(255, static_cast<int>(distance(colours[at], {0, 0, 0})));
  };
  std::array<float, 257> below{};
  std::array<Colour, 256> sums{};
  for_inner_pixels(side, [&](int at, bool is_beside_digit) {
    const float weight = is_beside_digit ? 2 : 1;
    const int bin = brightness(at);
    below[bin + 1] += weight;
    for (int channel = 0; channel < 3; ++channel)
      sums[bin][channel] += weight * colours[at][channel];
  });
  std::partial_sum(below.begin(), below.end(), below.begin());
  int first = 0;
  int end = 256;
  for (int low = 0, high = 1; low < 256; ++low) {
    while (high <= 256 && below[high] - below[low] < kPaperShare * below[256]) ++high;
    if (high > 256) break;
    const bool fuller = below[high] - below[low] > below[end] - below[first];
    if (high - low < end - first || (high - low == end - first && fuller)) {
      first = low;
      end = high;
    }
  }
  Colour paper{};
  for (int channel = 0; channel < 3; ++channel) {
    for (int bin = first; bin < end; ++bin) paper[channel] += sums[bin][channel];
    paper[channel] /= below[end] - below[first];
  }
  return paper;
}

bool is_dark_on_light(const std::vector<Cutting>& cells) {
  float darkening = 0;
  for (const Cutting& cell : cells) {
    for_inner_pixels(cell.side,
                     [&](int at, bool) { darkening += cell.paper[1] - cell.colours[at][1]; });
  }
  return darkening > 0;
}

/// Up to 1: a shadow takes as much from the ink's contrast as from the paper's brightness.
std::vector<float> light_on(const std::vector<Cutting>& cells) {
  std::vector<float> lights(cells.size(), 1);
  if (!is_dark_on_light(cells)) return lights;
  for (Cell cell = 0; cell < kCells; ++cell) lights[cell] = brightness(cells[cell].paper);
  const float full = std::max(quantile(lights, 0.75F), 1.0F);
  for (float& light : lights) light = std::clamp(light / full, kDeepestShadow, 1.0F);
  return lights;
}

}  // namespace

Cutting cut(const Pyramid& pyramid, const Quad& quad, int side) {
  Cutting cutting{side, pyramid.sample(quad, side), {}, {}, 0};
  cutting.paper = paper_of(cutting.colours, side);
  cutting.ink.reserve(cutting.colours.size());
  for (const Colour& colour : cutting.colours)
    cutting.ink.push_back(distance(colour, cutting.paper));
  std::vector<float> inner;
  for_inner_pixels(side, [&](int at, bool) { inner.push_back(cutting.ink[at]); });
  cutting.contrast = quantile(std::move(inner), 0.99F);
  return cutting;
}

Patch patch_of(const Cutting& cutting, float usual_contrast) {
  const float gain =
      kFullInk / std::max({cutting.contrast, kFaintestInkShare * usual_contrast, kFaintestInk});
  Patch patch{cutting.side, std::vector<std::uint8_t>(cutting.ink.size())};
  for (std::size_t at = 0; at < patch.ink.size(); ++at) {
    patch.ink[at] = static_cast<std::uint8_t>(std::min(cutting.ink[at] * gain, 255.0F));
  }
  return patch;
}

CutGrid cut_grid(const Pyramid& pyramid, const Mesh& mesh, float share) {
  CutGrid grid;
  const Point margin = Point{1, 1} * ((1 - share) / 2);
  for (Cell cell = 0; cell < kCells; ++cell) {
    grid.cells.push_back(cut(pyramid, mesh.cell(cell).part(margin, Point{1, 1} - margin)));
  }
  const std::vector<float> lights = light_on(grid.cells);
  std::vector<float> contrasts(kCells);
  for (Cell cell = 0; cell < kCells; ++cell) {
    contrasts[cell] = grid.cells[cell].contrast / lights[cell];
  }
  // A puzzle has at least 17 digits, so the twelfth strongest cell holds one.
  const float usual = quantile(contrasts, 0.87F);
  for (Cell cell = 0; cell < kCells; ++cell) grid.usual_contrasts[cell] = usual * lights[cell];
  return grid;
}

}  // namespace sudoku::internal::picture
