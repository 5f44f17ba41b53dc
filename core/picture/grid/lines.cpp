#include "picture/grid/lines.hpp"

#include <algorithm>

namespace sudoku::internal::picture {
namespace {

constexpr int kProbes = 10;
// A line is compared with what lies this many steps to both sides: thin lines, and blurred ones.
constexpr std::array kFlanks{2, 4};
constexpr int kMargin = kLineReach + kFlanks.back();

/// The third least of what it is given, so that two probes may be spoilt.
struct ThirdLeast {
  void add(float value) {
    third = std::min(third, std::max(second, value));
    second = std::min(second, std::max(first, value));
    first = std::min(first, value);
  }

  float first = 1e9F;
  float second = 1e9F;
  float third = 1e9F;
};

}  // namespace

LineProfile line_profile(const Level& level, Point from, Point along, Point sideways) {
  std::array<std::array<float, kProbes>, 2 * kMargin + 1> grey{};
  for (int step = -kMargin; step <= kMargin; ++step) {
    const Point start = from + sideways * (static_cast<float>(step) / kStepsPerCell);
    for (int probe = 0; probe < kProbes; ++probe) {
      // Clear of the crossing lines at both ends.
      const float share = 0.1F + 0.8F * static_cast<float>(probe) / (kProbes - 1);
      grey[step + kMargin][probe] = level.grey_at(start + along * share);
    }
  }
  LineProfile profile{};
  for (int step = -kLineReach; step <= kLineReach; ++step) {
    const int at = step + kMargin;
    float dark = 0;
    float light = 0;
    for (const int flank : kFlanks) {
      ThirdLeast darker;
      ThirdLeast lighter;
      for (int probe = 0; probe < kProbes; ++probe) {
        const float dip = grey[at - flank][probe] + grey[at + flank][probe] - 2 * grey[at][probe];
        darker.add(dip);
        lighter.add(-dip);
      }
      dark += std::max(darker.third, 0.0F);
      light += std::max(lighter.third, 0.0F);
    }
    profile[step + kLineReach] = std::max(dark, light);
  }
  return profile;
}

float strength_near(const Level& level, Point from, Point along, Point sideways) {
  const LineProfile profile = line_profile(level, from, along, sideways);
  return *std::max_element(&profile[kLineReach - 2], &profile[kLineReach + 3]);
}

}  // namespace sudoku::internal::picture
