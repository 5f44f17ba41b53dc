#include "picture/grid/boxes.hpp"

#include <algorithm>

#include "board/grid.hpp"

namespace sudoku::internal::picture {
namespace {

// In cells, from one box to the next: with no gap, and with the widest.
constexpr float kLeastStep = 2.8F;
constexpr float kMostStep = 3.7F;
// Where boxes are shaded like a chessboard, only every other one may show its lines.
constexpr std::size_t kFewestBoxes = 4;

void add_corners(Lattice& lattice, const Quad& quad, int column, int row, int cells) {
  for (const Crossing& corner : lattice_of(quad, cells)) {
    lattice.push_back({column + corner.column, row + corner.row, corner.place});
  }
}

/// -2 to 2 boxes; nothing for any other distance.
std::optional<int> boxes_away(float cells) {
  if (std::abs(cells) < (kMostStep - kLeastStep) / 2) return 0;
  for (const int boxes : {-2, -1, 1, 2}) {
    const float step = cells / static_cast<float>(boxes);
    if (step >= kLeastStep && step <= kMostStep) return boxes;
  }
  return std::nullopt;
}

}  // namespace

Lattice grid_around(const Quad& middle_box) {
  Lattice lattice;
  add_corners(lattice, middle_box, 3, 3, 3);
  return lattice;
}

std::optional<Lattice> grid_of_boxes(const std::vector<Quad>& middle_cells) {
  for (const Quad& centre : middle_cells) {
    const Point across = centre.at(1, 0.5F) - centre.at(0, 0.5F);
    const Point down = centre.at(0.5F, 1) - centre.at(0.5F, 0);
    Lattice lattice;
    for (const Quad& other : middle_cells) {
      const Point away = (other.middle() - centre.middle()) * (1 / cross(across, down));
      const std::optional<int> right = boxes_away(cross(away, down));
      const std::optional<int> below = boxes_away(cross(across, away));
      if (right && below && std::abs(other.side() - centre.side()) < 0.2F * centre.side()) {
        add_corners(lattice, other, 3 * *right, 3 * *below, 1);
      }
    }
    if (lattice.size() < 4 * kFewestBoxes) continue;
    int left = 0;
    int top = 0;
    int right = 0;
    int bottom = 0;
    for (const Crossing& corner : lattice) {
      left = std::min(left, corner.column);
      top = std::min(top, corner.row);
      right = std::max(right, corner.column);
      bottom = std::max(bottom, corner.row);
    }
    if (right - left != kSide - 2 || bottom - top != kSide - 2) continue;
    for (Crossing& corner : lattice) {
      corner.column += 1 - left;
      corner.row += 1 - top;
    }
    return lattice;
  }
  return std::nullopt;
}

}  // namespace sudoku::internal::picture
