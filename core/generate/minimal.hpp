#pragma once

#include <span>

#include "board/grid.hpp"
#include "board/instruction_set.hpp"

namespace sudoku::internal {

/// Takes givens from each puzzle until no more can go without giving it a second solution.
/// solutions[k] is the only solution of puzzles[k]. The cells are tried in one fixed, scattered
/// order, so the result depends on the puzzle alone.
void remove_spare_givens(std::span<Grid> puzzles, std::span<const Grid> solutions,
                         InstructionSet set = best_instruction_set());

}  // namespace sudoku::internal
