#include "picture/image/pyramid.hpp"

#include <algorithm>
#include <cstddef>

namespace sudoku::internal::picture {
namespace {

// More pixels than a 4K screen's half show nothing more of 81 cells.
constexpr std::int64_t kMostPixelsKept = 4'500'000;
// A smaller level cannot hold a grid's boxes.
constexpr int kSmallestSide = 64;
// What is transparent gets a light grey, on which both black and white ink show.
constexpr unsigned kBackdrop = 232;

template <int kChannels>
void add_row(const std::uint8_t* pixel, int factor, std::vector<std::uint32_t>& sums) {
  for (std::size_t at = 0; at < sums.size(); at += 3) {
    for (int k = 0; k < factor; ++k, pixel += kChannels) {
      const unsigned alpha = kChannels % 2 == 0 ? pixel[kChannels - 1] : 255;
      for (int channel = 0; channel < 3; ++channel) {
        const unsigned value = pixel[kChannels < 3 ? 0 : channel];
        sums[at + channel] +=
            alpha == 255 ? value : (value * alpha + kBackdrop * (255 - alpha)) / 255;
      }
    }
  }
}

/// Averages squares of `factor` pixels each way.
Level shrunk(const Pixels& pixels, int factor, int shrink) {
  constexpr std::array kAddRow{add_row<1>, add_row<2>, add_row<3>, add_row<4>};
  Level level{pixels.width / factor, pixels.height / factor, shrink, {}, {}};
  level.grey.resize(static_cast<std::size_t>(level.width) * level.height);
  level.rgb.resize(level.grey.size() * 3);
  const std::size_t stride = static_cast<std::size_t>(pixels.width) * pixels.channels;
  const float share = 1.0F / static_cast<float>(factor * factor);
  std::vector<std::uint32_t> sums(static_cast<std::size_t>(level.width) * 3);
  std::uint8_t* out = level.rgb.data();
  for (int y = 0; y < level.height; ++y) {
    std::fill(sums.begin(), sums.end(), factor * factor / 2);
    for (int row = y * factor; row < (y + 1) * factor; ++row) {
      kAddRow[pixels.channels - 1](&pixels.bytes[row * stride], factor, sums);
    }
    for (const std::uint32_t sum : sums) {
      *out++ = static_cast<std::uint8_t>(static_cast<float>(static_cast<int>(sum)) * share);
    }
  }
  const std::uint8_t* rgb = level.rgb.data();
  for (std::uint8_t& grey : level.grey) {
    grey = static_cast<std::uint8_t>((77 * rgb[0] + 150 * rgb[1] + 29 * rgb[2] + 128) >> 8);
    rgb += 3;
  }
  return level;
}

/// The four pixels around a point, and its place between them.
struct Neighbours {
  Neighbours(const Level& level, Point point) {
    const float scale = 1.0F / static_cast<float>(level.shrink);
    // In this order, min and max also turn a NaN into a number.
    const auto inside = [scale](float value, int size) {
      return std::min(static_cast<float>(size - 1), std::max(0.0F, value * scale - 0.5F));
    };
    const float x = inside(point.x, level.width);
    const float y = inside(point.y, level.height);
    const int column = std::min(static_cast<int>(x), level.width - 1);
    const int row = std::min(static_cast<int>(y), level.height - 1);
    first = row * level.width + column;
    right = column + 1 < level.width ? 1 : 0;
    below = row + 1 < level.height ? level.width : 0;
    place = {x - static_cast<float>(column), y - static_cast<float>(row)};
  }

  float blend(const std::uint8_t* plane, std::ptrdiff_t step) const {
    const std::uint8_t* top = plane + first * step;
    const std::uint8_t* bottom = top + below * step;
    const float upper = top[0] + (top[right * step] - top[0]) * place.x;
    const float lower = bottom[0] + (bottom[right * step] - bottom[0]) * place.x;
    return upper + (lower - upper) * place.y;
  }

  int first;
  int right;
  int below;
  Point place;
};

}  // namespace

float distance(const Colour& a, const Colour& b) {
  const float red = a[0] - b[0];
  const float green = a[1] - b[1];
  const float blue = a[2] - b[2];
  return std::sqrt(0.3F * red * red + 0.55F * green * green + 0.15F * blue * blue);
}

float Level::grey_at(Point point) const { return Neighbours(*this, point).blend(grey.data(), 1); }

Colour Level::colour_at(Point point) const {
  const Neighbours around(*this, point);
  return {around.blend(rgb.data(), 3), around.blend(&rgb[1], 3), around.blend(&rgb[2], 3)};
}

Pyramid::Pyramid(const Pixels& pixels) {
  int factor = 1;
  while (std::int64_t{pixels.width / factor} * (pixels.height / factor) > kMostPixelsKept &&
         factor < std::min(pixels.width, pixels.height)) {
    ++factor;
  }
  levels_.push_back(shrunk(pixels, factor, factor));
  while (std::min(levels_.back().width, levels_.back().height) >= 2 * kSmallestSide) {
    const Level& last = levels_.back();
    levels_.push_back(shrunk({last.rgb, last.width, last.height, 3}, 2, 2 * last.shrink));
  }
}

const Level& Pyramid::level_for(float spacing) const {
  for (const Level& level : levels_) {
    if (spacing < 1.5F * static_cast<float>(level.shrink)) return level;
  }
  return levels_.back();
}

bool Pyramid::contains(Point point) const {
  const Level& level = levels_.front();
  return point.x >= 0 && point.x <= static_cast<float>(level.width * level.shrink) &&
         point.y >= 0 && point.y <= static_cast<float>(level.height * level.shrink);
}

std::vector<Colour> Pyramid::sample(const Quad& quad, int side) const {
  const float step = 1.0F / static_cast<float>(side);
  const Level& level = level_for(quad.side() * step);
  std::vector<Colour> colours(static_cast<std::size_t>(side) * side);
  for (int y = 0; y < side; ++y) {
    for (int x = 0; x < side; ++x) {
      colours[y * side + x] = level.colour_at(quad.at((x + 0.5F) * step, (y + 0.5F) * step));
    }
  }
  return colours;
}

}  // namespace sudoku::internal::picture
