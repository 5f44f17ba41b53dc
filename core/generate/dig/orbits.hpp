#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "generate/puzzles.hpp"

namespace sudoku::internal {

/// Cells that a symmetry maps to each other, so they are all given or all blank.
struct Orbit {
  std::array<std::uint8_t, 4> cells{};
  std::uint8_t size = 0;
};

/// In the reading order of their first cells.
std::vector<Orbit> orbits_of(Symmetry symmetry);

/// The numbers in the range that whole orbits add up to, ascending.
std::vector<int> possible_blank_counts(BlankRange range, Symmetry symmetry);

}  // namespace sudoku::internal
