#pragma once

#include <cstddef>
#include <optional>
#include <vector>

#include "board/grid.hpp"
#include "board/position.hpp"

// Solutions in the order that plain backtracking meets them: cells in reading order, digits
// ascending. Unlike the fast solver's choice, that order can never change.
namespace sudoku::internal {

/// For many puzzles, backtrack_batch in solver.hpp gives the same answers far faster.
std::optional<Grid> first_solution(const PencilMarks& puzzle);

std::vector<Grid> first_solutions(const PencilMarks& puzzle, std::size_t limit);
std::vector<Grid> first_solutions(const Grid& puzzle, std::size_t limit);

}  // namespace sudoku::internal
