#include "picture/puzzle/styles.hpp"

#include <algorithm>

#include "picture/image/statistics.hpp"

namespace sudoku::internal::picture {
namespace {

// Pixels across a cell: enough for a stroke to have a core of pure ink.
constexpr int kStylePixels = 64;
// In levels of 255. Smoothing and compression move an ink less than these.
constexpr float kOtherHue = 13;
constexpr float kOtherShade = 34;
constexpr float kOtherPaper = 3;
// The same for strokes of at least this many pixels, which have a core of pure ink.
constexpr float kOtherPureShade = 13;
constexpr float kPureStroke = 1.9F;
// Bold strokes are at least this much wider than plain ones on average, and with a gap between.
constexpr float kBolder = 1.2F;
constexpr float kWeightGap = 1.07F;

Style style_of(const Cutting& cutting, float height) {
  const auto reach = [height](float share) {
    return static_cast<int>(std::clamp(height * share + 0.03F, 0.1F, 0.4F) * kStylePixels);
  };
  std::vector<int> pixels;
  std::vector<float> inks;
  for (int y = kStylePixels / 2 - reach(0.6F); y < kStylePixels / 2 + reach(0.6F); ++y) {
    for (int x = kStylePixels / 2 - reach(0.42F); x < kStylePixels / 2 + reach(0.42F); ++x) {
      pixels.push_back(y * kStylePixels + x);
      inks.push_back(cutting.ink[pixels.back()]);
    }
  }
  const float core = std::max(quantile(inks, 0.96F), 1.0F);
  const auto cover = [&](int at) {
    return std::clamp(cutting.ink[at] / core, 0.15F, 1.0F) - 0.15F;
  };
  Style style{cutting.paper, {}, 0};
  float in_core = 0;
  float area = 0;
  float outline = 0;
  for (const int at : pixels) {
    area += cover(at);
    outline += length({cover(at + 1) - cover(at), cover(at + kStylePixels) - cover(at)});
    if (cutting.ink[at] < core) continue;
    ++in_core;
    for (int channel = 0; channel < 3; ++channel)
      style.ink[channel] += cutting.colours[at][channel];
  }
  for (float& channel : style.ink) channel /= std::max(in_core, 1.0F);
  style.weight = 2 * area / std::max(outline, 1.0F) / kStylePixels;
  return style;
}

/// The colour less its grey.
Colour hue_of(const Colour& colour) {
  const float grey = (colour[0] + colour[1] + colour[2]) / 3;
  return {colour[0] - grey, colour[1] - grey, colour[2] - grey};
}

/// Cells are in one group if a chain of alike cells joins them.
template <typename Alike>
Groups chained(CellSet cells, Alike alike) {
  Groups groups;
  while (!cells.empty()) {
    CellSet& group = groups.emplace_back();
    for (CellSet fresh = CellSet::of(cells.first()); !fresh.empty();) {
      const Cell cell = fresh.first();
      group.insert(cell);
      cells.erase(cell);
      fresh.erase(cell);
      for (const Cell other : cells) {
        if (alike(cell, other)) fresh.insert(other);
      }
    }
  }
  return groups;
}

/// Of the clear gaps in the weights, the one that parts the most cells the furthest.
Groups split_at_gap(const std::array<float, kCells>& weights, CellSet cells) {
  Groups best;
  float most_parted = 0;
  for (const Cell lightest_bold : cells) {
    CellSet bold;
    std::array<std::vector<float>, 2> sides;
    for (const Cell cell : cells) {
      const bool is_bold = weights[cell] >= weights[lightest_bold];
      if (is_bold) bold.insert(cell);
      sides[is_bold].push_back(weights[cell]);
    }
    if (sides[0].empty() || bold.size() < kFewestGivens) continue;
    const float light = median(sides[0]);
    const float heavy = median(sides[1]);
    const float parted =
        (heavy - light) * (heavy - light) * static_cast<float>(sides[0].size() * sides[1].size());
    if (weights[lightest_bold] > kWeightGap * quantile(sides[0], 1) && heavy > kBolder * light &&
        parted > most_parted) {
      most_parted = parted;
      best = {bold, cells - bold};
    }
  }
  return best;
}

}  // namespace

Styles measure_styles(const Pyramid& pyramid, const Survey& survey, CellSet cells) {
  Styles styles;
  for (const Cell cell : cells) {
    const Glance& glance = survey.glances[cell];
    const Quad quad = survey.mesh.cell(cell);
    styles[cell] = glance.best() == kBlank
                       ? Style{cut(pyramid, quad).paper, {}, 0}
                       : style_of(cut(pyramid, quad, kStylePixels), glance.height);
  }
  return styles;
}

float colourfulness(const Colour& colour) { return distance(hue_of(colour), {0, 0, 0}); }

Groups group_by_ink(const Styles& styles, CellSet cells, bool is_screenshot) {
  return chained(cells, [&](Cell a, Cell b) {
    const float hue = distance(hue_of(styles[a].ink), hue_of(styles[b].ink));
    if (!is_screenshot) return hue < 1.5F * kOtherHue;
    return hue < kOtherHue && distance(styles[a].ink, styles[b].ink) < kOtherShade;
  });
}

Groups group_by_shade(const Styles& styles, CellSet cells, float cell_pixels) {
  std::vector<float> weights;
  for (const Cell cell : cells) weights.push_back(styles[cell].weight);
  if (median(weights) * std::min<float>(cell_pixels, kStylePixels) < kPureStroke) return {};
  return chained(cells, [&](Cell a, Cell b) {
    return distance(styles[a].ink, styles[b].ink) < kOtherPureShade;
  });
}

Groups group_by_paper(const Styles& styles, CellSet cells) {
  return chained(cells, [&](Cell a, Cell b) {
    return distance(styles[a].paper, styles[b].paper) < kOtherPaper;
  });
}

Groups group_by_weight(const Styles& styles, CellSet cells) {
  std::array<float, kCells> weights{};
  for (const Cell cell : cells) weights[cell] = styles[cell].weight;
  if (Groups groups = split_at_gap(weights, cells); !groups.empty()) return groups;
  // A hairline has no core of pure ink, so black and grey ones differ only in how much ink they
  // have.
  for (const Cell cell : cells) {
    const auto& [paper, ink, weight] = styles[cell];
    const float room = std::max(distance(paper, {0, 0, 0}), distance(paper, {255, 255, 255}));
    weights[cell] = weight * distance(ink, paper) / room;
  }
  // A highlight weakens the ink of up to nine cells.
  const Groups groups = split_at_gap(weights, cells);
  return !groups.empty() && groups.back().size() > kSide ? groups : Groups();
}

}  // namespace sudoku::internal::picture
