#include "picture/cells/survey.hpp"

#include <algorithm>

#include "picture/cells/cover.hpp"
#include "picture/cells/handwriting.hpp"
#include "picture/image/statistics.hpp"

namespace sudoku::internal::picture {
namespace {

// Odds of being turned, for the average digit, below which no other way up is tried.
constexpr float kSurelyUpright = -3;
// A lone digit in the middle is a pencil mark if it has less than this share of the usual digit's
// height, and of the cell's.
constexpr float kMarkToDigit = 0.68F;
constexpr float kTallestMark = 0.35F;
// Heights are read to about a fiftieth of the usual one.
constexpr float kCostPerHeight = 50;
// As shares of a cell: digits below the first height are read again, enlarged to the second.
constexpr float kSmallPrint = 0.3F;
constexpr float kEasyHeight = 0.45F;
// Of the usual contrast: print and pencil seldom have less. At half of it, faintness outweighs a
// sure reading of print.
constexpr float kFaintestPrint = 0.4F;
constexpr float kFaintestPencil = 0.28F;
constexpr float kCostPerFaintness = 70;

/// The mean odds that the digits with the most contrast are not upright.
float turned_odds(const Network& network, const CutGrid& grid) {
  std::vector<float> contrasts;
  for (const Cutting& cell : grid.cells) contrasts.push_back(cell.contrast);
  const float strong = quantile(contrasts, 0.8F);
  float sum = 0;
  int count = 0;
  for (Cell cell = 0; cell < kCells; ++cell) {
    if (grid.cells[cell].contrast < strong || count == kFewestGivens) continue;
    const Glance glance = network.glance(grid.patch(cell));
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

float usual_height(const std::array<Glance, kCells>& glances) {
  std::vector<float> heights;
  for (const Glance& glance : glances) {
    if (glance.best() != kBlank) heights.push_back(glance.height);
  }
  return quantile(heights, 0.65F);
}

void enlarge_small_print(const Pyramid& pyramid, const Network& network, Survey& survey) {
  const float height = usual_height(survey.glances);
  if (height >= kSmallPrint || count_givens(survey.digits()) < kFewestGivens) return;
  const float share = std::max(height, kSmallPrint / 2) / kEasyHeight;
  const CutGrid middles = cut_grid(pyramid, survey.mesh, share);
  for (Cell cell = 0; cell < kCells; ++cell) {
    Glance& glance = survey.glances[cell];
    if (glance.best() == kBlank) continue;
    glance = network.glance(middles.patch(cell));
    glance.height *= share;
  }
}

void tell_marks_from_digits(std::array<Glance, kCells>& glances) {
  const float usual = std::max(usual_height(glances), 0.01F);
  const float limit = std::min(kMarkToDigit * usual, kTallestMark);
  for (Glance& glance : glances) {
    if (glance.best() == kBlank) continue;
    const float cost = (glance.height - limit) / usual * kCostPerHeight;
    if (cost >= glance.costs[kBlank]) continue;
    glance.make_blank_cost(cost);
    glance.marked = kClearMargin;
  }
}

/// Print on the back of thin paper shows through, and looks like a digit but for its faintness.
void discount_faint_ink(Survey& survey) {
  for (Cell cell = 0; cell < kCells; ++cell) {
    Glance& glance = survey.glances[cell];
    const float lack =
        (glance.handwritten > 0 ? kFaintestPencil : kFaintestPrint) - survey.strengths[cell];
    if (lack > 0) glance.make_blank_cost(glance.costs[kBlank] - lack * kCostPerFaintness);
  }
}

/// Part of a digit is no digit, and no rule may put one where the picture shows nothing.
void hide(Survey& survey, Cell cell, bool is_wholly) {
  survey.hidden.insert(cell);
  Glance& glance = survey.glances[cell];
  if (!is_wholly && glance.margin() >= kClearMargin) return;
  glance = {};
  std::fill(glance.costs.begin() + 1, glance.costs.end(), 2 * kClearMargin);
}

void hide_what_does_not_show(const Pyramid& pyramid, const CutGrid& grid, Survey& survey) {
  for (Cell cell = 0; cell < kCells; ++cell) {
    const Quad middle = survey.mesh.cell(cell).part({0.3F, 0.3F}, {0.7F, 0.7F});
    if (!std::all_of(middle.corners.begin(), middle.corners.end(),
                     [&](Point corner) { return pyramid.contains(corner); })) {
      hide(survey, cell, !pyramid.contains(middle.middle()));
    }
  }
  if (survey.is_screenshot) return;
  for (const Cell cell : covered_cells(pyramid, survey.mesh, grid)) {
    const Glance& glance = survey.glances[cell];
    if (glance.best() == kBlank || glance.margin() < kClearMargin) hide(survey, cell, true);
  }
}

}  // namespace

Grid Survey::digits() const {
  Grid grid{};
  for (Cell cell = 0; cell < kCells; ++cell) grid[cell] = glances[cell].best();
  return grid;
}

Survey survey_grid(const Pyramid& pyramid, const Network& network, const Mesh& mesh) {
  Survey survey;
  survey.mesh = mesh;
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
    survey.glances[cell] = network.glance(grid.patch(cell));
    survey.strengths[cell] = grid.cells[cell].contrast / std::max(grid.usual_contrasts[cell], 1.0F);
  }
  survey.usual_contrasts = grid.usual_contrasts;
  survey.is_screenshot = has_even_colours(grid);
  enlarge_small_print(pyramid, network, survey);
  tell_marks_from_digits(survey.glances);
  if (!survey.is_screenshot) discount_faint_ink(survey);
  compare_with_print(grid, survey);
  hide_what_does_not_show(pyramid, grid, survey);
  return survey;
}

}  // namespace sudoku::internal::picture
