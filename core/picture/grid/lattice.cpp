#include "picture/grid/lattice.hpp"

#include <algorithm>
#include <array>

namespace sudoku::internal::picture {
namespace {

// Holds the perspective back while the crossings are few and close together.
constexpr double kFlatness = 0.5;

// With a and b counted in cells from the place asked for, and x and y in cells from a crossing:
//   x = (x0 + x1 a + x2 b) / (1 + g a + h b),  y = (y0 + y1 a + y2 b) / (1 + g a + h b)
// The unknowns are x0 x1 x2 y0 y1 y2 g h, and an equation's last number is its right-hand side.
constexpr int kUnknowns = 8;
using Equation = std::array<double, kUnknowns + 1>;
using System = std::array<Equation, kUnknowns>;

void add_least_squares(System& system, const Equation& equation, double weight) {
  for (int row = 0; row < kUnknowns; ++row) {
    if (equation[row] == 0) continue;
    const double factor = weight * equation[row];
    for (int k = 0; k <= kUnknowns; ++k) system[row][k] += factor * equation[k];
  }
}

/// The system is positive definite, so it needs no pivoting.
std::array<float, kUnknowns> solved(System system) {
  for (int pivot = 0; pivot < kUnknowns; ++pivot) {
    system[pivot][pivot] = std::max(system[pivot][pivot], 1e-12);
    for (int row = 0; row < kUnknowns; ++row) {
      if (row == pivot) continue;
      const double factor = system[row][pivot] / system[pivot][pivot];
      for (int k = pivot; k <= kUnknowns; ++k) system[row][k] -= factor * system[pivot][k];
    }
  }
  std::array<float, kUnknowns> values{};
  for (int k = 0; k < kUnknowns; ++k) {
    values[k] = static_cast<float>(std::clamp(system[k][kUnknowns] / system[k][k], -1e6, 1e6));
  }
  return values;
}

}  // namespace

Lattice lattice_of(const Quad& quad, int cells) {
  const auto& [a, b, c, d] = quad.corners;
  return {{0, 0, a}, {cells, 0, b}, {cells, cells, c}, {0, cells, d}};
}

Bearings predict(const Lattice& lattice, float column, float row) {
  const auto squared_steps = [&](const Crossing& crossing) {
    const Point steps{crossing.column - column, crossing.row - row};
    return dot(steps, steps);
  };
  const Crossing& nearest = *std::min_element(
      lattice.begin(), lattice.end(),
      [&](const Crossing& a, const Crossing& b) { return squared_steps(a) < squared_steps(b); });
  float pixels = 0;
  float cells = 0;
  for (const Crossing& crossing : lattice) {
    pixels +=
        std::abs(crossing.place.x - nearest.place.x) + std::abs(crossing.place.y - nearest.place.y);
    cells += std::abs(crossing.column - nearest.column) + std::abs(crossing.row - nearest.row);
  }
  const float pitch = std::max(pixels / cells, 1e-3F);

  System system{};
  system[6][6] = system[7][7] = kFlatness;
  for (const Crossing& crossing : lattice) {
    const double a = crossing.column - column;
    const double b = crossing.row - row;
    const Point place = (crossing.place - nearest.place) * (1 / pitch);
    const double x = place.x;
    const double y = place.y;
    const double nearness = (2 + squared_steps(nearest)) / (2 + squared_steps(crossing));
    add_least_squares(system, {1, a, b, 0, 0, 0, -a * x, -b * x, x}, nearness * nearness);
    add_least_squares(system, {0, 0, 0, 1, a, b, -a * y, -b * y, y}, nearness * nearness);
  }
  const auto [x0, x1, x2, y0, y1, y2, g, h] = solved(system);
  const Point place{x0, y0};
  return {nearest.place + place * pitch, (Point{x1, y1} - place * g) * pitch,
          (Point{x2, y2} - place * h) * pitch};
}

}  // namespace sudoku::internal::picture
