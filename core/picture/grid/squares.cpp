#include "picture/grid/squares.hpp"

#include <algorithm>
#include <functional>
#include <map>
#include <optional>

#include "picture/image/blobs.hpp"

namespace sudoku::internal::picture {
namespace {

// A pixel is on a line if it differs by kLineContrast from the mean within kMeanRadius.
constexpr int kMeanRadius = 4;
constexpr int kLineContrast = 2;
// In pixels. Smaller squares are looked for on the next larger level.
constexpr int kLeastArea = 80;
// Longer side over shorter, as a slanted view or a spreadsheet's cells give it.
constexpr float kMostStretch = 2.2F;
// A blob's area over its quad's. A digit leaves a hole, and rounded corners bulge.
constexpr float kLeastFill = 0.7F;
constexpr float kMostFill = 1.35F;

/// The sum of the square around each pixel, with the edge repeated.
std::vector<std::uint16_t> local_sums(const Level& level) {
  const int width = level.width;
  std::vector<std::uint16_t> sums(level.grey.size());
  std::vector<int> columns(width);
  const auto row_at = [&](int y) {
    return &level.grey[static_cast<std::size_t>(std::clamp(y, 0, level.height - 1)) * width];
  };
  for (int y = -kMeanRadius - 1; y < kMeanRadius; ++y) {
    for (int x = 0; x < width; ++x) columns[x] += row_at(y)[x];
  }
  for (int y = 0; y < level.height; ++y) {
    const std::uint8_t* entering = row_at(y + kMeanRadius);
    const std::uint8_t* leaving = row_at(y - kMeanRadius - 1);
    for (int x = 0; x < width; ++x) columns[x] += entering[x] - leaving[x];
    int sum = 0;
    for (int x = -kMeanRadius - 1; x < kMeanRadius; ++x)
      sum += columns[std::clamp(x, 0, width - 1)];
    for (int x = 0; x < width; ++x) {
      sum +=
          columns[std::min(x + kMeanRadius, width - 1)] - columns[std::max(x - kMeanRadius - 1, 0)];
      sums[y * width + x] = static_cast<std::uint16_t>(sum);
    }
  }
  return sums;
}

/// The outline's point that goes furthest in a direction.
Point furthest(const std::vector<Point>& outline, Point direction) {
  return *std::max_element(outline.begin(), outline.end(), [direction](Point a, Point b) {
    return dot(a, direction) < dot(b, direction);
  });
}

/// The same quad, starting from the corner that makes it most nearly upright.
Quad upright(Quad quad) {
  const auto rightwards = [](const Quad& q) {
    const Point top = q.corners[1] - q.corners[0];
    return top.x / length(top);
  };
  Quad best = quad;
  for (int turn = 1; turn < 4; ++turn) {
    std::rotate(quad.corners.begin(), quad.corners.begin() + 1, quad.corners.end());
    if (rightwards(quad) > rightwards(best)) best = quad;
  }
  return best;
}

/// The parallelogram that the blob fills, if it does.
std::optional<Quad> square_of(const Blob& blob) {
  std::vector<Point> outline;
  for (const Run& run : blob.runs) {
    outline.push_back({static_cast<float>(run.left), static_cast<float>(run.row) + 0.5F});
    outline.push_back({static_cast<float>(run.right), static_cast<float>(run.row) + 0.5F});
  }
  // Whatever the tilt, one of these and its perpendicular point into the corners.
  Quad quad;
  for (const Point d : {Point{1, 1}, Point{2, 1}, Point{1, 2}, Point{1, 0}}) {
    const Quad tried{{furthest(outline, {-d.x, -d.y}), furthest(outline, {d.y, -d.x}),
                      furthest(outline, d), furthest(outline, {-d.y, d.x})}};
    if (tried.area() > quad.area()) quad = tried;
  }
  const float fill = static_cast<float>(blob.area) / std::max(quad.area(), 1.0F);
  if (!quad.is_proper() || fill < kLeastFill || fill > kMostFill) return std::nullopt;

  const auto [a, b, c, d] = upright(quad).corners;
  Point across = (b - a + c - d) * 0.5F;
  Point down = (d - a + c - b) * 0.5F;
  const float shorter = std::min(length(across), length(down));
  const bool sides_parallel = length(b - a + d - c) < 0.3F * shorter;
  const bool corners_square = std::abs(dot(across, down)) < 0.6F * cross(across, down);
  if (!sides_parallel || !corners_square ||
      std::max(length(across), length(down)) > kMostStretch * shorter) {
    return std::nullopt;
  }
  // Out to the middle of the lines, about a pixel each way, and past any rounded corners.
  const float rounding = std::sqrt(std::max(fill, 1.0F));
  across = across * (rounding + 2 / length(across));
  down = down * (rounding + 2 / length(down));
  const Point first = quad.middle() - (across + down) * 0.5F;
  return Quad{{first, first + across, first + across + down, first + down}};
}

}  // namespace

std::vector<Quad> find_squares(const Level& level) {
  constexpr int kSummed = (2 * kMeanRadius + 1) * (2 * kMeanRadius + 1);
  const std::vector<std::uint16_t> sums = local_sums(level);
  std::vector<std::uint8_t> between_lines(sums.size());
  std::multimap<int, Quad, std::greater<>> by_area;
  for (const int sign : {1, -1}) {
    for (std::size_t k = 0; k < sums.size(); ++k) {
      between_lines[k] = sign * (sums[k] - level.grey[k] * kSummed) < kLineContrast * kSummed;
    }
    for (const Blob& blob : find_blobs(between_lines, level.width, kLeastArea)) {
      std::optional<Quad> square = square_of(blob);
      if (!square) continue;
      for (Point& corner : square->corners) corner = corner * static_cast<float>(level.shrink);
      by_area.emplace(blob.area, *square);
    }
  }
  std::vector<Quad> squares;
  for (const auto& [area, square] : by_area) squares.push_back(square);
  return squares;
}

}  // namespace sudoku::internal::picture
