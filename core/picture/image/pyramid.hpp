#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "picture/image/geometry.hpp"
#include "picture/image/pixels.hpp"

namespace sudoku::internal::picture {

/// Red, green and blue, each 0 to 255.
using Colour = std::array<float, 3>;

/// 0 to 255; a difference in green counts most, as it does to the eye.
float distance(const Colour& a, const Colour& b);
inline float brightness(const Colour& colour) { return distance(colour, {0, 0, 0}); }

/// The picture at one size. Points are in the pixels of the original, and beyond the edge the
/// outermost pixels repeat.
struct Level {
  int width = 0;
  int height = 0;
  /// The original's pixels to one of these, each way.
  int shrink = 1;
  std::vector<std::uint8_t> rgb;
  std::vector<std::uint8_t> grey;

  float grey_at(Point point) const;
  Colour colour_at(Point point) const;
};

/// The picture at halving sizes, so that it can be sampled at any spacing without missing a line.
class Pyramid {
 public:
  explicit Pyramid(const Pixels& pixels);

  /// The largest first.
  const std::vector<Level>& levels() const { return levels_; }
  /// The level whose pixels are about `spacing` apart.
  const Level& level_for(float spacing) const;
  bool contains(Point point) const;

  /// `side` rows of `side` colours that cover the quad.
  std::vector<Colour> sample(const Quad& quad, int side) const;

 private:
  std::vector<Level> levels_;
};

}  // namespace sudoku::internal::picture
