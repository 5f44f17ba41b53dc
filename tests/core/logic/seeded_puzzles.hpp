#pragma once

#include <span>

#include "board/grid.hpp"

namespace sudoku::testing {

struct Puzzle {
  internal::Grid givens;
  internal::Grid solution;
};

/// Thousands of minimal puzzles, the same in every run; ten times as many with SUDOKU_TEST_ALL.
std::span<const Puzzle> seeded_puzzles();
/// The first tenth of those.
std::span<const Puzzle> some_puzzles();

}  // namespace sudoku::testing
