#include "picture/picture.hpp"

#include <algorithm>
#include <cassert>

#include "picture/cells/marks.hpp"
#include "picture/search.hpp"

namespace sudoku::internal {
namespace {

using namespace picture;

// In pixels, each way. With fewer, no digit can be read.
constexpr int kSmallestPicture = 4 * kSide;
// Grids on one page differ less than this in size, even at a slant.
constexpr float kClearlyLarger = 1.15F;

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

GridReading reading_of(const Pyramid& pyramid, const Network& network, const Attempt& attempt) {
  const Survey& survey = attempt.survey;
  GridReading reading;
  reading.position = attempt.settled.position;
  reading.solution = attempt.settled.solution;
  const Grid digits = reading.position.digits();
  const MarksRead marks = read_marks(pyramid, network, survey, digits, reading.solution);
  reading.position.marks = marks.marks;
  reading.doubtful = attempt.settled.doubtful | marks.doubtful;
  reading.hidden = survey.hidden;
  for (const Cell cell : CellSet::all() - survey.hidden) {
    reading.confidence[cell] = survey.glances[cell].likelihood(digits[cell]);
  }
  reading.corners = attempt.outline();
  return reading;
}

}  // namespace

PictureReading read_grids(const Pixels& pixels, const PictureOptions& options) {
  assert(pixels.width > 0 && pixels.height > 0 && pixels.channels >= 1 && pixels.channels <= 4);
  assert(pixels.bytes.size() == std::uint64_t{1} * pixels.width * pixels.height * pixels.channels);
  if (std::min(pixels.width, pixels.height) < kSmallestPicture) return {};
  const Pyramid pyramid(pixels);
  const Network network;
  const Search search = options.corners ? search_within(pyramid, network, *options.corners)
                                        : search_picture(pyramid, network);
  PictureReading reading;
  reading.unclear = search.unclear;
  if (search.grids.empty()) reading.other_side = search.other_side;
  for (const Attempt& attempt : search.grids) {
    if (attempt.is_killer) {
      ++reading.killers;
      continue;
    }
    GridReading& grid = reading.grids.emplace_back(reading_of(pyramid, network, attempt));
    if (options.straighten) grid.straightened = straightened(pyramid, attempt.survey.mesh);
    if (grid.corners.side() > kClearlyLarger * reading.grids[reading.largest].corners.side()) {
      reading.largest = reading.grids.size() - 1;
    }
  }
  return reading;
}

}  // namespace sudoku::internal
