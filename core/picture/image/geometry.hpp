#pragma once

#include <array>
#include <cmath>

// Every build must read a picture alike, so core/picture keeps to the operations that IEEE 754
// rounds exactly (+ - * / and the square root), and is compiled without fused multiply-add.
namespace sudoku::internal::picture {

/// In pixels from the top left corner, so the middle of the first pixel is (0.5, 0.5).
struct Point {
  float x = 0;
  float y = 0;

  constexpr Point operator+(Point other) const { return {x + other.x, y + other.y}; }
  constexpr Point operator-(Point other) const { return {x - other.x, y - other.y}; }
  constexpr Point operator*(float factor) const { return {x * factor, y * factor}; }
};

constexpr float dot(Point a, Point b) { return a.x * b.x + a.y * b.y; }
/// Positive when `b` points clockwise of `a`.
constexpr float cross(Point a, Point b) { return a.x * b.y - a.y * b.x; }
inline float length(Point a) { return std::sqrt(dot(a, a)); }

/// Four corners, clockwise from the top left.
struct Quad {
  std::array<Point, 4> corners{};

  /// The point that lies these fractions of the way to the right and to the bottom.
  constexpr Point at(float right, float down) const {
    const Point top = corners[0] + (corners[1] - corners[0]) * right;
    const Point bottom = corners[3] + (corners[2] - corners[3]) * right;
    return top + (bottom - top) * down;
  }
  /// The part between two such points.
  constexpr Quad part(Point from, Point to) const {
    return {{at(from.x, from.y), at(to.x, from.y), at(to.x, to.y), at(from.x, to.y)}};
  }
  constexpr Point middle() const { return at(0.5F, 0.5F); }
  /// Negative if the corners run anticlockwise.
  constexpr float area() const {
    return cross(corners[2] - corners[0], corners[3] - corners[1]) / 2;
  }
  /// Of a square with the same area.
  float side() const { return std::sqrt(std::abs(area())); }

  constexpr bool contains(Point point) const {
    for (int k = 0; k < 4; ++k) {
      if (!(cross(corners[(k + 1) % 4] - corners[k], point - corners[k]) >= 0)) return false;
    }
    return true;
  }
  /// Convex and clockwise.
  constexpr bool is_proper() const {
    for (int k = 0; k < 4; ++k) {
      const Point corner = corners[(k + 1) % 4];
      if (!(cross(corner - corners[k], corners[(k + 2) % 4] - corner) > 0)) return false;
    }
    return true;
  }
};

}  // namespace sudoku::internal::picture
