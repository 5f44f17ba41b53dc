#include "picture/grid/extent.hpp"

#include <algorithm>
#include <functional>
#include <map>

#include "board/grid.hpp"
#include "picture/grid/lines.hpp"
#include "picture/grid/tracing.hpp"
#include "picture/image/statistics.hpp"

namespace sudoku::internal::picture {
namespace {

// The share of a grid's inner lines that must show.
constexpr float kLeastRuled = 0.6F;
// In cell sides. Blocks that come this near to the best are left for their digits to decide.
constexpr float kCloseScore = 14;
constexpr std::size_t kMostGrids = 4;
// What it is worth, in cell sides, that the lines between boxes are the strong ones, each way.
constexpr float kBoxLinesWorth = 9;
// Box lines stand out fully if the others have less than this share of their strength.
constexpr float kThinLineShare = 0.7F;
// The strength of a side that lies outside the picture, and how much of a line it counts for.
constexpr float kUnseen = -1;
constexpr float kUnseenPresence = 0.55F;

/// How strongly a line shows on each side of each cell in and around a lattice.
class Sides {
 public:
  Sides(const Pyramid& pyramid, const Lattice& lattice)
      : clear_(std::max(kFaintestLine, 0.5F * usual_strength(lattice))) {
    const auto [left, right] = std::minmax_element(
        lattice.begin(), lattice.end(), [](auto& a, auto& b) { return a.column < b.column; });
    const auto [top, bottom] = std::minmax_element(lattice.begin(), lattice.end(),
                                                   [](auto& a, auto& b) { return a.row < b.row; });
    bounds_ = {left->column - kRim, top->row - kRim, right->column - left->column + 2 * kRim,
               bottom->row - top->row + 2 * kRim};
    std::vector<Point> places;
    for (int row = 0; row <= bounds_.rows; ++row) {
      for (int column = 0; column <= bounds_.columns; ++column) {
        places.push_back(predict(lattice, static_cast<float>(bounds_.column + column),
                                 static_cast<float>(bounds_.row + row))
                             .place);
      }
    }
    for (const Crossing& seen : lattice) places[index(seen.column, seen.row)] = seen.place;
    measure(pyramid, places);
  }

  const Block& bounds() const { return bounds_; }

  /// Of the lines inside the block, in cell sides.
  float ruled(const Block& block, float if_unseen = 0) const {
    float sum = 0;
    for (int row = 0; row < block.rows; ++row) {
      for (int column = 0; column < block.columns; ++column) {
        const int at = index(block.column + column, block.row + row);
        if (row > 0) sum += presence(tops_[at], if_unseen);
        if (column > 0) sum += presence(lefts_[at], if_unseen);
      }
    }
    return sum;
  }

  /// 0 to 1: how far the lines between a grid's bands, or else its stacks, stand out.
  float boxed(const Block& grid, bool across) const {
    std::array<std::vector<float>, 2> lines;
    for (int line = 1; line < kSide; ++line) {
      std::vector<float> sides;
      for (int k = 0; k < kSide; ++k) {
        const float side = across ? tops_[index(grid.column + k, grid.row + line)]
                                  : lefts_[index(grid.column + line, grid.row + k)];
        if (side != kUnseen) sides.push_back(side);
      }
      if (sides.size() > kSide / 2) lines[line % 3 == 0].push_back(median(sides));
    }
    const float thin_share = quantile(lines[0], 0.8F) / std::max(quantile(lines[1], 0), 1.0F);
    return std::clamp((1 - thin_share) / (1 - kThinLineShare), 0.0F, 1.0F);
  }

 private:
  // Cells around the crossings that were seen: one has no outer line, and one may be too faint.
  static constexpr int kRim = 2;

  int index(int column, int row) const {
    return (row - bounds_.row) * (bounds_.columns + 1) + column - bounds_.column;
  }
  float presence(float strength, float if_unseen) const {
    return strength == kUnseen ? if_unseen : std::min(strength / clear_, 1.0F);
  }

  void measure(const Pyramid& pyramid, const std::vector<Point>& places) {
    tops_.resize(places.size());
    lefts_.resize(places.size());
    for (int row = 0; row < bounds_.rows; ++row) {
      for (int column = 0; column < bounds_.columns; ++column) {
        const int at = index(bounds_.column + column, bounds_.row + row);
        const Point across = places[at + 1] - places[at];
        const Point down = places[at + bounds_.columns + 1] - places[at];
        const Level& level = pyramid.level_for(length(across) / kStepsPerCell);
        const auto strength = [&](Point along, Point sideways) {
          if (!pyramid.contains(places[at] + along * 0.5F)) return kUnseen;
          return strength_near(level, places[at], along, sideways);
        };
        tops_[at] = strength(across, down);
        lefts_[at] = strength(down, across);
      }
    }
  }

  Block bounds_;
  std::vector<float> tops_;
  std::vector<float> lefts_;
  float clear_;  // the strength at which a line is certainly there
};

constexpr int inner_sides(const Block& block) {
  return 2 * block.columns * block.rows - block.columns - block.rows;
}

/// Trims the bounds, an edge at a time, while an edge's lines mostly do not show.
Block ruled_block(const Sides& sides) {
  const auto worth = [&](const Block& block) {
    return sides.ruled(block) - 0.65F * static_cast<float>(inner_sides(block));
  };
  Block block = sides.bounds();
  while (block.columns > 1 && block.rows > 1) {
    const auto [column, row, columns, rows] = block;
    Block best = block;
    for (const Block& trimmed :
         {Block{column + 1, row, columns - 1, rows}, Block{column, row, columns - 1, rows},
          Block{column, row + 1, columns, rows - 1}, Block{column, row, columns, rows - 1}}) {
      if (worth(trimmed) > worth(best)) best = trimmed;
    }
    if (best.columns == columns && best.rows == rows) break;
    block = best;
  }
  return block;
}

}  // namespace

Extent find_extent(const Pyramid& pyramid, const Lattice& lattice) {
  const Sides sides(pyramid, lattice);
  const Block& bounds = sides.bounds();
  std::multimap<float, Block, std::greater<>> by_score;
  for (int row = 0; row + kSide <= bounds.rows; ++row) {
    for (int column = 0; column + kSide <= bounds.columns; ++column) {
      const Block grid{bounds.column + column, bounds.row + row, kSide, kSide};
      if (sides.ruled(grid) < kLeastRuled * static_cast<float>(inner_sides(grid))) continue;
      const float boxed = sides.boxed(grid, true) + sides.boxed(grid, false);
      by_score.emplace(sides.ruled(grid, kUnseenPresence) + kBoxLinesWorth * boxed, grid);
    }
  }
  Extent extent{ruled_block(sides), {}};
  for (const auto& [score, grid] : by_score) {
    if (extent.grids.size() == kMostGrids || score < by_score.begin()->first - kCloseScore) break;
    extent.grids.push_back(grid);
  }
  return extent;
}

}  // namespace sudoku::internal::picture
