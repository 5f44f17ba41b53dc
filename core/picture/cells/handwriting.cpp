#include "picture/cells/handwriting.hpp"

#include <algorithm>

#include "picture/image/statistics.hpp"

namespace sudoku::internal::picture {
namespace {

constexpr int kFewestWritten = 3;
// Enough to tell what this grid's print looks like.
constexpr int kFewestPrinted = 10;

// A fold or a blot makes print differ too, so no one difference outweighs a sure reading.
constexpr float kMostOddsOfDifference = 5;

/// A way in which a digit may differ from print: how far print itself varies, and the odds of
/// handwriting for each unit beyond that.
struct Difference {
  float usual;
  float odds_per_unit;

  float odds(float amount) const {
    return std::clamp((amount - usual) * odds_per_unit, 0.0F, kMostOddsOfDifference);
  }
};

// In cells, in shares of the usual contrast, and in levels of 255.
constexpr Difference kInHeight{0.04F, 60};
constexpr Difference kInFaintness{0.2F, 16};
constexpr Difference kInTint{7, 0.4F};
// For a digit that differs in none of those.
constexpr float kOddsIfAlike = -1;

/// The colour of the strokes, less what a darker paper would have.
Colour tint_of(const Cutting& cutting) {
  Colour ink{};
  float count = 0;
  for (int y = cutting.side / 4; y < cutting.side * 3 / 4; ++y) {
    for (int x = cutting.side / 4; x < cutting.side * 3 / 4; ++x) {
      const int at = y * cutting.side + x;
      if (cutting.ink[at] < cutting.contrast / 2) continue;
      ++count;
      for (int channel = 0; channel < 3; ++channel) ink[channel] += cutting.colours[at][channel];
    }
  }
  const float darkness = brightness(ink) / std::max(brightness(cutting.paper), 1.0F);
  for (int channel = 0; channel < 3; ++channel) {
    ink[channel] = (ink[channel] - darkness * cutting.paper[channel]) / std::max(count, 1.0F);
  }
  return ink;
}

template <typename Measure>
float median_over(CellSet cells, Measure measure) {
  std::vector<float> values;
  for (const Cell cell : cells) values.push_back(measure(cell));
  return median(values);
}

/// The odds of handwriting that each digit's size and ink add.
std::array<float, kCells> unlikeness(const CutGrid& grid, const Survey& survey, CellSet filled,
                                     CellSet printed) {
  const auto& glances = survey.glances;
  std::array<Colour, kCells> tints{};
  for (const Cell cell : filled) tints[cell] = tint_of(grid.cells[cell]);
  const float height = median_over(printed, [&](Cell cell) { return glances[cell].height; });
  const float strength = median_over(printed, [&](Cell cell) { return survey.strengths[cell]; });
  Colour tint{};
  for (int channel = 0; channel < 3; ++channel) {
    tint[channel] = median_over(printed, [&](Cell cell) { return tints[cell][channel]; });
  }
  std::array<float, kCells> odds{};
  for (const Cell cell : filled) {
    odds[cell] = kOddsIfAlike + kInHeight.odds(std::abs(glances[cell].height - height)) +
                 kInFaintness.odds(strength - survey.strengths[cell]) +
                 kInTint.odds(distance(tints[cell], tint));
  }
  return odds;
}

}  // namespace

void compare_with_print(const CutGrid& grid, Survey& survey) {
  auto& glances = survey.glances;
  CellSet filled;
  CellSet clear;
  CellSet printed;
  for (Cell cell = 0; cell < kCells; ++cell) {
    if (glances[cell].best() == kBlank) continue;
    filled.insert(cell);
    if (glances[cell].margin() < kSureMargin) continue;
    clear.insert(cell);
    if (glances[cell].handwritten < -kSureMargin) printed.insert(cell);
  }
  // On a screen, size and colour are for styles.hpp to judge.
  std::array<float, kCells> added{};
  if (printed.size() >= kFewestPrinted && !survey.is_screenshot) {
    added = unlikeness(grid, survey, filled, printed);
  }
  int written = 0;
  for (const Cell cell : clear) {
    // A neat hand may pass for print, but for differing from it in two ways.
    if (glances[cell].handwritten > kSureMargin || added[cell] > kMostOddsOfDifference) ++written;
  }
  for (const Cell cell : filled) {
    Glance& glance = glances[cell];
    if (written >= kFewestWritten) {
      glance.handwritten += added[cell];
      continue;
    }
    // What looks a little like handwriting is then more likely blurred print or a smudge.
    if (glance.handwritten > 0) glance.make_blank_cost(glance.costs[kBlank] - kSureMargin);
    glance.handwritten -= kSureMargin;
  }
}

}  // namespace sudoku::internal::picture
