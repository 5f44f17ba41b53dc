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
// The same, between corners that a person placed.
constexpr int kLeastPlacedMerit = 8;
// In cells. With more cut off, too few box lines show to tell where the rest belong.
constexpr int kMostHidden = 2 * kSide;
// The sizes in which Sudoku is sold.
constexpr std::array kOtherSides{4, 6, 8, 10, 12, 15, 16, 20, 25};
// As shares of the largest puzzle's side: the smallest that is looked for, and the largest that is
// taken for a printed solution if it is full.
constexpr float kSmallestShare = 0.4F;
constexpr float kSolutionShare = 0.8F;
constexpr int kFewestInSolution = 65;
// In cells with a cage's outline or sum: where the digits alone are a proper puzzle, and where they
// are not.
constexpr int kFewestCagedIfProper = 28;
constexpr int kFewestCaged = 16;

int count_caged(const Survey& survey) {
  return static_cast<int>(std::count_if(survey.glances.begin(), survey.glances.end(),
                                        [](const Glance& glance) { return glance.caged > 0; }));
}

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
  attempt.is_killer =
      count_caged(survey) >= (attempt.is_proper() ? kFewestCagedIfProper : kFewestCaged);
  return attempt;
}

/// With a few changes, a grid that lies a row off can be made proper too.
bool is_plainly_proper(const Attempt& attempt) {
  return attempt.is_proper() && !attempt.settled.is_mended;
}

bool is_clear_grid(const Attempt& attempt) {
  return attempt.is_ruled && attempt.merit >= kFewestGivens;
}

bool is_convincing(const Attempt& attempt) {
  return attempt.is_proper() || attempt.is_killer || is_clear_grid(attempt);
}

bool is_cut_off(const Attempt& attempt) { return attempt.survey.hidden.size() >= kSide; }

/// Of two attempts at one grid, the better stays.
void keep_better(std::vector<Attempt>& kept, const Attempt& attempt) {
  const auto rank = [](const Attempt& each) {
    return std::tuple(is_plainly_proper(each), each.is_killer, is_clear_grid(each), each.merit);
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

bool has_other_size(const Sighting& sighting) {
  return sighting.columns == sighting.rows &&
         std::count(kOtherSides.begin(), kOtherSides.end(), sighting.rows) > 0;
}

/// With a row and a column cut off, a puzzle has the cells of an 8 x 8, but not its digits.
bool has_lost_corner(const Attempt& attempt) {
  const Grid digits = attempt.survey.digits();
  return is_cut_off(attempt) && !find_clash(digits) &&
         std::count(digits.begin(), digits.end(), kSide) > 0;
}

/// Returns how many of the sighting's grids it took to survey.
int try_grids(const Pyramid& pyramid, const Network& network, const Sighting& sighting,
              std::vector<Attempt>& kept) {
  const int side = std::min(sighting.columns, sighting.rows);
  // Within a larger grid, such as squared paper, only a proper puzzle is believed.
  const bool is_part = has_other_size(sighting) || side > kSide + 1;
  const bool is_ruled = side >= kSide;
  int surveys = 0;
  for (const Lattice& grid : sighting.grids) {
    ++surveys;
    const Survey survey = survey_grid(pyramid, network, mesh_near(pyramid, grid, 2));
    if (survey.hidden.size() > kMostHidden) continue;
    const bool has_cages = is_ruled && count_caged(survey) >= kFewestCaged;
    if (!has_cages && merit_of(survey) < (is_ruled ? kLeastMerit : kLeastUnruledMerit)) continue;
    const Attempt attempt = attempt_at(pyramid, survey, is_ruled);
    if (is_part && !attempt.is_proper() && !has_lost_corner(attempt)) continue;
    keep_better(kept, attempt);
    if (attempt.is_killer || (is_plainly_proper(attempt) && attempt.merit >= kFewestGivens)) break;
  }
  return surveys;
}

/// How likely it is to be what the picture was taken for.
float prominence(const Attempt& attempt) {
  const float belief = is_convincing(attempt) ? 1 : 0.01F * std::min(attempt.merit, 30);
  return attempt.outline().side() * belief * (is_cut_off(attempt) ? 0.6F : 1);
}

void leave_out_bystanders(Search& search) {
  std::vector<Attempt>& grids = search.grids;
  if (grids.empty()) return;
  const Attempt& chief = *std::max_element(
      grids.begin(), grids.end(), [](auto& a, auto& b) { return prominence(a) < prominence(b); });
  std::vector<Attempt> kept;
  for (const Attempt& other : grids) {
    const bool is_solution = other.outline().side() < kSolutionShare * chief.outline().side() &&
                             count_givens(other.survey.digits()) >= kFewestInSolution;
    if (&other == &chief || (is_convincing(other) && !is_cut_off(other) && !is_solution)) {
      kept.push_back(other);
    } else if (!is_solution) {
      ++search.unclear;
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
  Quad other_grid;
  int surveys_left = kMostSurveys;
  while (const std::optional<Sighting> sighting = finder.next()) {
    if (has_other_size(*sighting) && sighting->rows > search.other_side) {
      search.other_side = sighting->rows;
      other_grid = sighting->outline;
    }
    // Keypads and tables must not use up the turn of what has just a puzzle's size.
    const bool is_exact = sighting->columns == kSide && sighting->rows == kSide;
    if (surveys_left <= (is_exact ? -kMostSurveys : 0)) continue;
    surveys_left -= try_grids(pyramid, network, *sighting, search.grids);
    for (const Attempt& grid : search.grids) {
      if (is_convincing(grid) && finder.pass_over(grid.outline(), kSmallestShare)) {
        surveys_left += kSurveysPerPuzzle;
      }
    }
  }
  // Before all of a larger grid was seen, a part of it may have passed for a puzzle.
  std::erase_if(search.grids, [&](const Attempt& grid) {
    return search.other_side > kSide + 1 && !grid.is_proper() &&
           other_grid.contains(grid.outline().middle());
  });
  leave_out_bystanders(search);
  search.grids = in_reading_order(std::move(search.grids));
  return search;
}

Search search_within(const Pyramid& pyramid, const Network& network, Quad outline) {
  if (outline.area() < 0) std::swap(outline.corners[1], outline.corners[3]);
  if (!outline.is_proper()) return {};
  const Mesh mesh = mesh_near(pyramid, lattice_of(outline, kSide));
  const Attempt attempt = attempt_at(pyramid, survey_grid(pyramid, network, mesh), true);
  if (attempt.merit < kLeastPlacedMerit && !attempt.is_killer) return {};
  return {{attempt}};
}

}  // namespace sudoku::internal::picture
