#include "picture/cells/ink.hpp"

#include <algorithm>
#include <numeric>

#include "picture/image/statistics.hpp"

namespace sudoku::internal::picture {
namespace {

// The ink that a patch shows as full, which leaves room for what is stronger than most.
constexpr float kFullInk = 200;
// Entries, marks and digits in a shadow have at least this share of the givens' contrast.
constexpr float kFaintestInkShare = 0.4F;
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

Patch patch_of(const Cutting& cutting, float least_contrast) {
  assert(cutting.side == kPatchSide);
  const float gain = kFullInk / std::max({cutting.contrast, least_contrast, kFaintestInk});
  Patch patch{};
  for (std::size_t at = 0; at < patch.size(); ++at) {
    patch[at] = static_cast<std::uint8_t>(std::min(cutting.ink[at] * gain, 255.0F));
  }
  return patch;
}

CutGrid cut_grid(const Pyramid& pyramid, const Mesh& mesh) {
  CutGrid grid;
  std::vector<float> contrasts;
  for (Cell cell = 0; cell < kCells; ++cell) {
    grid.cells.push_back(cut(pyramid, mesh.cell(cell)));
    contrasts.push_back(grid.cells.back().contrast);
  }
  // A puzzle has at least 17 digits, so the twelfth strongest cell holds one.
  grid.least_contrast = kFaintestInkShare * quantile(contrasts, 0.87F);
  return grid;
}

}  // namespace sudoku::internal::picture
