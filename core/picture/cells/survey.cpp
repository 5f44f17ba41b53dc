#include "picture/cells/survey.hpp"

#include <algorithm>

#include "picture/image/statistics.hpp"

namespace sudoku::internal::picture {
namespace {

// Odds of being turned, for the average digit, below which no other way up is tried.
constexpr float kSurelyUpright = -3;
// A lone digit in the middle is a pencil mark if it has less than this share of the usual digit's
// height, and of the cell's.
constexpr float kMarkToDigit = 0.68F;
constexpr float kTallestMark = 0.35F;
// Heights are read to about 0.01 of a cell.
constexpr float kCostPerHeight = 100;
constexpr int kFewestWritten = 3;
// Of the least contrast that digits have. At half of this, faintness outweighs a sure reading.
constexpr float kShowThrough = 0.75F;
constexpr float kCostPerFaintness = 10;

/// The mean odds that the digits with the most contrast are not upright.
float turned_odds(const Network& network, const CutGrid& grid) {
  std::vector<float> contrasts;
  for (const Cutting& cell : grid.cells) contrasts.push_back(cell.contrast);
  const float strong = quantile(contrasts, 0.8F);
  float sum = 0;
  int count = 0;
  for (const Cutting& cell : grid.cells) {
    if (cell.contrast < strong || count == kFewestGivens) continue;
    const Glance glance = network.glance(patch_of(cell, grid.least_contrast));
    sum += std::clamp(glance.turned, -6.0F, 6.0F);
    ++count;
  }
  return sum / static_cast<float>(count);
}

bool has_even_colours(const CutGrid& grid) {
  std::vector<float> grain;
  std::vector<float> nearest;
  for (const Cutting& cell : grid.cells) {
    grain.push_back(quantile(cell.ink, 0.25F));
    std::vector<float> distances;
    for (const Cutting& other : grid.cells) distances.push_back(distance(cell.paper, other.paper));
    nearest.push_back(quantile(distances, 0.15F));
  }
  // Most cells are flat, and have a dozen others of just their colour.
  return median(grain) < 0.7F && median(nearest) < 0.4F;
}

/// If it is negative, blank becomes the best reading.
void make_blank_cost(Glance& glance, float cost) {
  for (float& other : glance.costs) other += std::max(-cost, 0.0F);
  glance.costs[kBlank] = std::max(cost, 0.0F);
}

void tell_marks_from_digits(std::array<Glance, kCells>& glances) {
  std::vector<float> heights;
  for (const Glance& glance : glances) {
    if (glance.best() != kBlank) heights.push_back(glance.height);
  }
  const float limit = std::min(kMarkToDigit * quantile(heights, 0.65F), kTallestMark);
  for (Glance& glance : glances) {
    if (glance.best() == kBlank) continue;
    const float cost = (glance.height - limit) * kCostPerHeight;
    if (cost >= glance.costs[kBlank]) continue;
    make_blank_cost(glance, cost);
    glance.marked = kSureMargin;
  }
}

/// A player who writes fills many cells. Without them, what looks a little like handwriting is
/// more likely blurred print or a smudge.
void doubt_lone_handwriting(std::array<Glance, kCells>& glances) {
  const auto clearly_written =
      std::count_if(glances.begin(), glances.end(), [](const Glance& glance) {
        return glance.best() != kBlank && glance.handwritten > kSureMargin &&
               glance.margin() > kSureMargin;
      });
  if (clearly_written >= kFewestWritten) return;
  for (Glance& glance : glances) {
    if (glance.best() != kBlank && glance.handwritten > 0)
      make_blank_cost(glance, glance.costs[kBlank] - kSureMargin);
    glance.handwritten -= kSureMargin;
  }
}

/// Print on the back of thin paper shows through, and looks like a digit but for its faintness.
void discount_faint_ink(const CutGrid& grid, std::array<Glance, kCells>& glances) {
  for (Cell cell = 0; cell < kCells; ++cell) {
    const float lack =
        kShowThrough - grid.cells[cell].contrast / std::max(grid.least_contrast, 1.0F);
    if (lack > 0)
      make_blank_cost(glances[cell], glances[cell].costs[kBlank] - lack * kCostPerFaintness);
  }
}

}  // namespace

Grid Survey::digits() const {
  Grid grid{};
  for (Cell cell = 0; cell < kCells; ++cell) grid[cell] = glances[cell].best();
  return grid;
}

Survey survey_grid(const Pyramid& pyramid, const Network& network, const Mesh& mesh) {
  Survey survey{mesh, {}, false, {}};
  CutGrid grid = cut_grid(pyramid, mesh);
  float least_odds = turned_odds(network, grid);
  Mesh turned = mesh;
  for (int turn = 1; turn < 4 && least_odds > kSurelyUpright; ++turn) {
    turned = turned.turned();
    CutGrid other = cut_grid(pyramid, turned);
    const float odds = turned_odds(network, other);
    // Cells with no writing must not turn a grid.
    if (odds < least_odds - 1) {
      least_odds = odds;
      survey.mesh = turned;
      grid = std::move(other);
    }
  }
  for (Cell cell = 0; cell < kCells; ++cell) {
    survey.glances[cell] = network.glance(patch_of(grid.cells[cell], grid.least_contrast));
    for (const Point corner : survey.mesh.cell(cell).part({0.3F, 0.3F}, {0.7F, 0.7F}).corners) {
      if (!pyramid.contains(corner)) survey.hidden.insert(cell);
    }
  }
  tell_marks_from_digits(survey.glances);
  doubt_lone_handwriting(survey.glances);
  survey.is_screenshot = has_even_colours(grid);
  if (!survey.is_screenshot) discount_faint_ink(grid, survey.glances);
  return survey;
}

}  // namespace sudoku::internal::picture
