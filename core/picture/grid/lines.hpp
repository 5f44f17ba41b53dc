#pragma once

#include <array>

#include "picture/image/pyramid.hpp"

namespace sudoku::internal::picture {

/// Lines are looked for in steps of this part of a cell, up to kLineReach steps to either side.
inline constexpr int kStepsPerCell = 32;
inline constexpr int kLineReach = 8;

/// For each step, how strongly a line shows there: about four times its contrast in grey levels.
using LineProfile = std::array<float, 2 * kLineReach + 1>;

/// Looks for a dark or light line, a gap or an edge along the side of a cell. `sideways` is the
/// cell's other side. A line must show nearly all the way, which no digit or mark does.
LineProfile line_profile(const Level& level, Point from, Point along, Point sideways);

/// The same, where the line's place is known to a step or two.
float strength_near(const Level& level, Point from, Point along, Point sideways);

}  // namespace sudoku::internal::picture
