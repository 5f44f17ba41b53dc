#include "picture/grid/boxes.hpp"

namespace sudoku::internal::picture {
namespace {

// In cells, from one box to the next: with no gap, and with the widest.
constexpr float kLeastStep = 2.8F;
constexpr float kMostStep = 3.7F;
constexpr std::size_t kFewestBoxes = 7;

void add_corners(Lattice& lattice, const Quad& quad, int column, int row, int cells) {
  for (const Crossing& corner : lattice_of(quad, cells)) {
    lattice.push_back({column + corner.column, row + corner.row, corner.place});
  }
}

/// -1, 0 or 1 box; nothing for any other distance.
std::optional<int> boxes_away(float cells) {
  if (std::abs(cells) < (kMostStep - kLeastStep) / 2) return 0;
  if (std::abs(cells) < kLeastStep || std::abs(cells) > kMostStep) return std::nullopt;
  return cells < 0 ? -1 : 1;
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
        add_corners(lattice, other, 4 + 3 * *right, 4 + 3 * *below, 1);
      }
    }
    if (lattice.size() >= 4 * kFewestBoxes) return lattice;
  }
  return std::nullopt;
}

}  // namespace sudoku::internal::picture
