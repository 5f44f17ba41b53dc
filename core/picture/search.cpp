#include "picture/search.hpp"

#include <algorithm>
#include <map>

#include "board/rules.hpp"
#include "picture/grid/grid_finder.hpp"
#include "picture/grid/tracing.hpp"
#include "picture/puzzle/entries.hpp"

namespace sudoku::internal::picture {
namespace {

// Bounds the work on a picture that is full of tables. Each puzzle that is found allows more.
constexpr int kMostSurveys = 12;
constexpr int kSurveysPerPuzzle = 4;
// In clear digits. With fewer, a ruled block may as well be a table or a window pane.
constexpr int kLeastMerit = 4;
// The same, where lines do not show all of the grid.
constexpr int kLeastUnruledMerit = 13;
// The sizes in which Sudoku is sold.
constexpr std::array kOtherSides{4, 6, 8, 10, 12, 15, 16, 20, 25};
// As shares of the largest puzzle's side: the smallest that is looked for, and the largest that is
// taken for a printed solution if it is full.
constexpr float kSmallestShare = 0.4F;
constexpr float kSolutionShare = 0.8F;
constexpr int kFewestInSolution = 65;

int merit_of(const Survey& survey) {
  CellSet bad = clashing_cells(survey.digits());
  int clear = 0;
  for (const Cell cell : CellSet::all() - survey.hidden) {
    const Glance& glance = survey.glances[cell];
    if (glance.margin() < kSureMargin / 2) bad.insert(cell);
    if (glance.best() != kBlank && !bad.contains(cell)) ++clear;
  }
  return clear - bad.size();
}

Attempt attempt_at(const Pyramid& pyramid, const Survey& survey, bool is_ruled) {
  const Entries entries = find_entries(pyramid, survey);
  Attempt attempt{survey, settle(survey, entries.cells), merit_of(survey), is_ruled};
  attempt.settled.doubtful |= entries.doubtful;
  return attempt;
}

bool is_convincing(const Attempt& attempt) {
  return attempt.settled.is_proper || attempt.is_killer ||
         (attempt.is_ruled && attempt.merit >= kFewestGivens);
}

bool is_cut_off(const Attempt& attempt) { return attempt.survey.hidden.size() >= kSide; }

/// Of two attempts at one grid, the better stays.
void keep_better(std::vector<Attempt>& kept, const Attempt& attempt) {
  const auto rank = [](const Attempt& each) {
    return std::tuple(each.settled.is_proper, is_convincing(each), each.merit);
  };
  const auto overlaps = [&](const Attempt& other) {
    return other.outline().contains(attempt.outline().middle()) ||
           attempt.outline().contains(other.outline().middle());
  };
  for (const Attempt& other : kept) {
    if (overlaps(other) && rank(other) >= rank(attempt)) return;
  }
  std::erase_if(kept, overlaps);
  kept.push_back(attempt);
}

/// How likely it is to be what the picture was taken for.
float prominence(const Attempt& attempt) {
  const float belief = is_convincing(attempt) ? 1 : 0.01F * std::min(attempt.merit, 30);
  return attempt.outline().side() * belief * (is_cut_off(attempt) ? 0.6F : 1);
}

void leave_out_bystanders(std::vector<Attempt>& grids) {
  if (grids.empty()) return;
  const Attempt& chief = *std::max_element(
      grids.begin(), grids.end(), [](auto& a, auto& b) { return prominence(a) < prominence(b); });
  std::vector<Attempt> kept;
  for (const Attempt& other : grids) {
    const bool is_solution = other.outline().side() < kSolutionShare * chief.outline().side() &&
                             count_givens(other.survey.digits()) >= kFewestInSolution;
    if (&other == &chief || (is_convincing(other) && !is_cut_off(other) && !is_solution)) {
      kept.push_back(other);
    }
  }
  grids = std::move(kept);
}

/// Row by row, as the digits stand, however the page is turned.
std::vector<Attempt> in_reading_order(std::vector<Attempt> rest) {
  Point right;
  for (const Attempt& grid : rest) {
    right = right + grid.outline().at(1, 0.5F) - grid.outline().at(0, 0.5F);
  }
  const auto depth = [right](const Attempt& grid, float share = 0.5F) {
    return cross(right, grid.outline().at(0.5F, share));
  };
  std::vector<Attempt> ordered;
  while (!rest.empty()) {
    const auto top = std::min_element(rest.begin(), rest.end(),
                                      [&](auto& a, auto& b) { return depth(a) < depth(b); });
    const float row_ends = std::max(depth(*top), depth(*top, 1));
    std::multimap<float, Attempt> row;
    for (const Attempt& grid : rest) {
      if (depth(grid) <= row_ends) row.emplace(dot(right, grid.outline().middle()), grid);
    }
    std::erase_if(rest, [&](const Attempt& grid) { return depth(grid) <= row_ends; });
    for (const auto& [place, grid] : row) ordered.push_back(grid);
  }
  return ordered;
}

}  // namespace

Search search_picture(const Pyramid& pyramid, const Network& network) {
  Search search;
  GridFinder finder(pyramid);
  for (int surveys_left = kMostSurveys; surveys_left > 0;) {
    const std::optional<Sighting> sighting = finder.next();
    if (!sighting) break;
    const int side = std::min(sighting->columns, sighting->rows);
    const bool is_other_size = sighting->columns == sighting->rows &&
                               std::count(kOtherSides.begin(), kOtherSides.end(), side) > 0;
    if (is_other_size) search.other_side = std::max(search.other_side, side);
    // Within a larger grid, such as squared paper, only a proper puzzle is believed.
    const bool is_part = is_other_size || side > kSide + 1;
    const bool is_ruled = side >= kSide;
    for (const Lattice& grid : sighting->grids) {
      --surveys_left;
      const Survey survey = survey_grid(pyramid, network, mesh_near(pyramid, grid, 2));
      if (merit_of(survey) < (is_ruled ? kLeastMerit : kLeastUnruledMerit)) continue;
      const Attempt attempt = attempt_at(pyramid, survey, is_ruled);
      if (is_part && !attempt.settled.is_proper) continue;
      keep_better(search.grids, attempt);
      if (attempt.settled.is_proper && attempt.merit >= kFewestGivens) break;
    }
    for (const Attempt& grid : search.grids) {
      if (is_convincing(grid) && finder.pass_over(grid.outline(), kSmallestShare)) {
        surveys_left += kSurveysPerPuzzle;
      }
    }
  }
  leave_out_bystanders(search.grids);
  search.grids = in_reading_order(std::move(search.grids));
  return search;
}

Search search_within(const Pyramid& pyramid, const Network& network, Quad outline) {
  if (outline.area() < 0) std::swap(outline.corners[1], outline.corners[3]);
  if (!outline.is_proper()) return {};
  const Mesh mesh = mesh_near(pyramid, lattice_of(outline, kSide));
  const Attempt attempt = attempt_at(pyramid, survey_grid(pyramid, network, mesh), true);
  if (attempt.merit < kLeastMerit && !attempt.is_killer) return {};
  return {{attempt}};
}

}  // namespace sudoku::internal::picture
