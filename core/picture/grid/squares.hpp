#pragma once

#include <vector>

#include "picture/image/pyramid.hpp"

namespace sudoku::internal::picture {

/// Roughly square areas that darker or lighter lines enclose, the largest first. One whole cell
/// among them is enough to find its grid.
std::vector<Quad> find_squares(const Level& level);

}  // namespace sudoku::internal::picture
