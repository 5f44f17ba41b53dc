#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "board/grid.hpp"
#include "board/random.hpp"

// Slow, plain code that shares nothing with core/solve and core/generate, to judge them by.
namespace sudoku::testing {

/// Up to `limit` solutions, in no stated order.
std::vector<internal::Grid> reference_solutions(const internal::Grid& puzzle, std::size_t limit);

internal::Grid random_solved_grid(internal::Random& random);
/// A solved grid with all but `givens` cells blanked; it may have several solutions.
internal::Grid random_solvable_puzzle(internal::Random& random, int givens);
/// One solution, and every given is needed for that.
internal::Grid random_minimal_puzzle(internal::Random& random);

/// Throws unless the text is 81 cells.
internal::Grid grid_of(std::string_view line);

}  // namespace sudoku::testing
