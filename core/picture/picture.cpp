#include "picture/picture.hpp"

#include <algorithm>
#include <cassert>

#include "board/rules.hpp"
#include "picture/cells/marks.hpp"
#include "picture/grid/grid_finder.hpp"
#include "picture/grid/tracing.hpp"
#include "picture/puzzle/entries.hpp"
#include "picture/puzzle/rules.hpp"

namespace sudoku::internal {
namespace {

using namespace picture;

// Bounds the work on a picture that is full of grids.
constexpr int kMostSurveys = 12;
// In clear digits. With fewer, a ruled block may as well be a table or a window pane.
constexpr int kLeastMerit = 4;
// The same, where lines do not show all of the grid.
constexpr int kLeastUnruledMerit = 13;
// The sizes in which Sudoku is sold.
constexpr std::array kOtherSides{4, 6, 8, 10, 12, 15, 16, 20, 25};

/// One way to lay the 81 cells over the picture, read.
struct Attempt {
  Survey survey;
  Settled settled;
  int merit = 0;
};

/// Digits that are clear, less the cells that are unclear, cut off or in a clash.
int merit_of(const Survey& survey) {
  CellSet bad = clashing_cells(survey.digits()) | survey.unseen;
  int clear = 0;
  for (Cell cell = 0; cell < kCells; ++cell) {
    const Glance& glance = survey.glances[cell];
    if (glance.margin() < kSureMargin / 2) bad.insert(cell);
    if (glance.best() != kBlank && !bad.contains(cell)) ++clear;
  }
  return clear - bad.size();
}

Attempt attempt_at(const Pyramid& pyramid, const Survey& survey) {
  const Entries entries = find_entries(pyramid, survey);
  Attempt attempt{survey, settle(survey, entries.cells), merit_of(survey)};
  attempt.settled.doubtful |= entries.doubtful;
  return attempt;
}

bool is_better(const Attempt& a, const Attempt& b) {
  return std::pair(a.settled.is_proper, a.merit) > std::pair(b.settled.is_proper, b.merit);
}

struct Search {
  std::optional<Attempt> best;
  int other_side = 0;
};

Search search_picture(const Pyramid& pyramid, const Network& network) {
  Search search;
  GridFinder finder(pyramid);
  for (int surveys = 0; surveys < kMostSurveys;) {
    const std::optional<Sighting> sighting = finder.next();
    if (!sighting) break;
    const bool is_other_size =
        sighting->columns == sighting->rows &&
        std::count(kOtherSides.begin(), kOtherSides.end(), sighting->rows) > 0;
    if (is_other_size && search.other_side == 0) search.other_side = sighting->rows;
    // Within a larger grid, such as squared paper, only a proper puzzle is believed.
    const bool is_part = is_other_size || std::min(sighting->columns, sighting->rows) > kSide + 1;
    const bool is_whole = std::min(sighting->columns, sighting->rows) >= kSide;
    for (const Lattice& grid : sighting->grids) {
      ++surveys;
      const Survey survey = survey_grid(pyramid, network, mesh_near(pyramid, grid, 2));
      if (merit_of(survey) < (is_whole ? kLeastMerit : kLeastUnruledMerit)) continue;
      const Attempt attempt = attempt_at(pyramid, survey);
      if (is_part && !attempt.settled.is_proper) continue;
      if (!search.best || is_better(attempt, *search.best)) search.best = attempt;
      if (attempt.settled.is_proper && attempt.merit >= kFewestGivens) break;
    }
    // A smaller grid, such as yesterday's solution, must not stand in for a puzzle with a mistake.
    if (!search.best) continue;
    if (search.best->settled.is_proper || (is_whole && search.best->merit >= kFewestGivens)) break;
  }
  return search;
}

std::vector<std::uint8_t> straightened(const Pyramid& pyramid, const Mesh& mesh) {
  constexpr int kCellSide = kStraightenedSide / kSide;
  std::vector<std::uint8_t> rgba(std::size_t{4} * kStraightenedSide * kStraightenedSide, 255);
  for (Cell cell = 0; cell < kCells; ++cell) {
    const std::vector<Colour> colours = pyramid.sample(mesh.cell(cell), kCellSide);
    for (int at = 0; at < kCellSide * kCellSide; ++at) {
      const int y = row_of(cell) * kCellSide + at / kCellSide;
      const int x = column_of(cell) * kCellSide + at % kCellSide;
      for (int channel = 0; channel < 3; ++channel) {
        rgba[4 * (y * kStraightenedSide + x) + channel] =
            static_cast<std::uint8_t>(colours[at][channel]);
      }
    }
  }
  return rgba;
}

}  // namespace

PictureReading read_picture(const Pixels& pixels, const PictureOptions& options) {
  assert(pixels.width > 0 && pixels.height > 0 && pixels.channels >= 1 && pixels.channels <= 4);
  assert(pixels.bytes.size() == std::uint64_t{1} * pixels.width * pixels.height * pixels.channels);
  const Pyramid pyramid(pixels);
  const Network network;
  Search search;
  if (options.corners) {
    Quad outline = *options.corners;
    if (outline.area() < 0) std::swap(outline.corners[1], outline.corners[3]);
    if (outline.is_proper()) {
      const Mesh mesh = mesh_near(pyramid, lattice_of(outline, kSide));
      search.best = attempt_at(pyramid, survey_grid(pyramid, network, mesh));
    }
  } else {
    search = search_picture(pyramid, network);
  }

  PictureReading reading;
  if (!search.best) {
    if (search.other_side != 0) reading.found = PictureReading::Found::other_size;
    reading.side = search.other_side;
    return reading;
  }
  const Survey& survey = search.best->survey;
  reading.found = PictureReading::Found::puzzle;
  reading.position = search.best->settled.position;
  const Grid digits = reading.position.digits();
  const MarksRead marks = read_marks(pyramid, network, survey, digits);
  reading.position.marks = marks.marks;
  reading.doubtful = search.best->settled.doubtful | marks.doubtful;
  for (Cell cell = 0; cell < kCells; ++cell) {
    reading.confidence[cell] =
        survey.unseen.contains(cell) ? 0 : survey.glances[cell].likelihood(digits[cell]);
  }
  reading.corners = survey.mesh.outline();
  if (options.straighten) reading.straightened = straightened(pyramid, survey.mesh);
  return reading;
}

}  // namespace sudoku::internal
