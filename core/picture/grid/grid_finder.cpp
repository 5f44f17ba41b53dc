#include "picture/grid/grid_finder.hpp"

#include <algorithm>
#include <utility>

#include "picture/grid/boxes.hpp"
#include "picture/grid/lines.hpp"
#include "picture/grid/squares.hpp"
#include "picture/grid/tracing.hpp"
#include "picture/image/statistics.hpp"

namespace sudoku::internal::picture {
namespace {

// Bounds the work on a picture that is full of squares. A grid takes about 400, so each
// puzzle that is found allows more, up to a sheet of them.
constexpr int kMostProbes = 12'000;
constexpr int kProbesPerPuzzle = 1'500;
constexpr std::size_t kMostPuzzles = 48;
// In a level's pixels. Larger cells were looked for on the levels before.
constexpr float kLargestNewCell = 22;
// The crossings inside a 4 x 4 grid, the smallest that is sold, and a few of its rim.
constexpr std::size_t kFewestCrossings = 16;
// A block of 3 x 3 has 16 crossings, and what is around them may add some.
constexpr std::size_t kMostBlockCrossings = 30;
constexpr std::size_t kMostBlocksRead = 4;
// In pixels. No digit can be read in a smaller cell.
constexpr float kSmallestCell = 9;
// In cells: squares that differ by less are the same.
constexpr float kSamePlace = 0.25F;
// A lattice that did not come out square is tried again, since another cell may lead further.
constexpr int kMostTracings = 3;
// Of a grid's 100.
constexpr std::size_t kFewestGridCrossings = 30;
// Of the usual strength. Marks in a column make a line that is fainter than this.
constexpr float kMiddleLineShare = 0.4F;

/// Whether lines run through the middle of its cells, because a square was really two cells.
bool skips_lines(const Pyramid& pyramid, const Lattice& lattice) {
  std::array<std::vector<float>, 2> middles;
  for (std::size_t k = 0; k < std::min(lattice.size(), kFewestCrossings); ++k) {
    const auto [place, across, down] =
        predict(lattice, lattice[k].column + 0.5F, lattice[k].row + 0.5F);
    const Level& level = pyramid.level_for(std::min(length(across), length(down)) / kStepsPerCell);
    middles[0].push_back(strength_near(level, place - across * 0.5F, across, down));
    middles[1].push_back(strength_near(level, place - down * 0.5F, down, across));
  }
  return std::max(median(middles[0]), median(middles[1])) >
         std::max(kFaintestLine, kMiddleLineShare * usual_strength(lattice));
}

Quad outline_of(const Lattice& lattice, const Block& block) {
  const auto place = [&](int right, int down) {
    return predict(lattice, static_cast<float>(block.column + right),
                   static_cast<float>(block.row + down))
        .place;
  };
  return {{place(0, 0), place(block.columns, 0), place(block.columns, block.rows),
           place(0, block.rows)}};
}

}  // namespace

GridFinder::GridFinder(const Pyramid& pyramid)
    : pyramid_(pyramid), levels_left_(pyramid.levels().size()), probes_left_(kMostProbes) {}

std::optional<Sighting> GridFinder::next() {
  while (probes_left_ > 0 && (levels_left_ > 0 || !squares_.empty())) {
    if (squares_.empty()) {
      const Level& level = pyramid_.levels()[--levels_left_];
      if (kLargestNewCell * static_cast<float>(level.shrink) < least_cell_) break;
      squares_ = find_squares(level);
      std::reverse(squares_.begin(), squares_.end());
      continue;
    }
    const Quad square = squares_.back();
    squares_.pop_back();
    if (is_passed_over(square) || is_traced(square)) continue;
    if (auto sighting = sighting_from(square)) return sighting;
  }
  std::erase_if(blocks_, [&](const Quad& block) { return is_passed_over(block); });
  if (!std::exchange(has_joined_blocks_, true)) {
    if (const std::optional<Lattice> grid = grid_of_boxes(blocks_)) return Sighting{{*grid}, 3, 3};
  }
  while (next_block_ < std::min(blocks_.size(), kMostBlocksRead)) {
    const Lattice grid = sharpened(pyramid_, grid_around(blocks_[next_block_++]));
    if (!grid.empty()) return Sighting{{grid}, 3, 3};
  }
  return std::nullopt;
}

bool GridFinder::pass_over(const Quad& outline, float least_share) {
  const auto is_same = [&](const Quad& other) { return other.contains(outline.middle()); };
  if (std::any_of(puzzles_.begin(), puzzles_.end(), is_same)) return false;
  puzzles_.push_back(outline);
  least_cell_ = std::max(least_cell_, least_share * outline.side() / kSide);
  probes_left_ = puzzles_.size() < kMostPuzzles ? probes_left_ + kProbesPerPuzzle : 0;
  return true;
}

bool GridFinder::is_passed_over(const Quad& square) const {
  return square.side() < least_cell_ ||
         std::any_of(puzzles_.begin(), puzzles_.end(),
                     [&](const Quad& puzzle) { return puzzle.contains(square.middle()); });
}

bool GridFinder::is_traced(const Quad& square) const {
  const Point middle = square.middle();
  const float side = square.side();
  int times = 0;
  for (const Traced& cell : traced_) {
    const Point miss = cell.middle - middle;
    const float reach = kSamePlace * cell.side;
    if (dot(miss, miss) < reach * reach && std::abs(side - cell.side) < reach) times += cell.times;
  }
  return times >= kMostTracings;
}

bool GridFinder::is_new(const Quad& outline) {
  for (const Quad& other : outlines_) {
    float miss = 0;
    for (int k = 0; k < 4; ++k)
      miss = std::max(miss, length(outline.corners[k] - other.corners[k]));
    if (miss < kSamePlace * outline.side() / kSide / 2) return false;
  }
  outlines_.push_back(outline);
  return true;
}

void GridFinder::note_block(const Lattice& lattice, const Block& ruled) {
  const bool is_exact = ruled.columns == 3 && ruled.rows == 3;
  const Lattice middle =
      is_exact ? part_of(lattice, ruled.column + 1, ruled.row + 1, 1) : part_of(lattice, 0, 0, 1);
  if (middle.size() < 4) return;
  Quad quad;
  for (const Crossing& corner : middle) {
    quad.corners[corner.row == 0 ? corner.column : 3 - corner.column] = corner.place;
  }
  const bool is_known = std::any_of(blocks_.begin(), blocks_.end(), [&](const Quad& other) {
    return length(other.middle() - quad.middle()) + std::abs(other.side() - quad.side()) <
           kSamePlace * quad.side();
  });
  if (quad.is_proper() && !is_known) blocks_.push_back(quad);
}

std::optional<Sighting> GridFinder::sighting_from(const Quad& square) {
  const Lattice lattice = trace_lattice(pyramid_, square, probes_left_);
  if (lattice.empty()) return std::nullopt;
  const bool may_be_block = lattice.size() <= kMostBlockCrossings && square.side() >= kSmallestCell;
  if (lattice.size() < kFewestCrossings && !may_be_block) return std::nullopt;

  const Extent extent = skips_lines(pyramid_, lattice) ? Extent() : find_extent(pyramid_, lattice);
  probes_left_ -= static_cast<int>(lattice.size()) + 20;
  const Block& ruled = extent.ruled;
  for (const Crossing& corner : lattice) {
    const Bearings cell = predict(lattice, corner.column + 0.5F, corner.row + 0.5F);
    traced_.push_back({cell.place, std::sqrt(std::abs(cross(cell.across, cell.down))),
                       ruled.columns == ruled.rows ? kMostTracings : 1});
  }
  // With no outer lines, what lies around a block may pass for more of it.
  if (may_be_block && std::min(ruled.columns, ruled.rows) >= 3) note_block(lattice, ruled);
  if (extent.grids.empty() && std::min(ruled.columns, ruled.rows) < 4) return std::nullopt;
  Sighting sighting{{}, ruled.columns, ruled.rows, outline_of(lattice, ruled)};
  for (const Block& grid : extent.grids) {
    const Lattice part = part_of(lattice, grid.column, grid.row, kSide);
    if (part.size() < kFewestGridCrossings) continue;
    if (is_new(outline_of(part, {0, 0, kSide, kSide}))) sighting.grids.push_back(part);
  }
  return sighting;
}

}  // namespace sudoku::internal::picture
