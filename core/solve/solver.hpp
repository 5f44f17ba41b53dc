#pragma once

#include <cstdint>
#include <span>

#include "board/grid.hpp"
#include "board/instruction_set.hpp"

// Batches keep every vector lane busy: a few hundred grids a call run at full speed. A grid's
// result depends on that grid alone, never on its neighbours or on the instruction set. Givens may
// clash, which is one way to have no solution.
namespace sudoku::internal {

/// Sets answers[k] to a solution of puzzles[k] and found[k] to 1; or, when there is none, to the
/// puzzle itself and 0. `answers` must not overlap `puzzles`.
void solve_batch(std::span<const Grid> puzzles, std::span<Grid> answers,
                 std::span<std::uint8_t> found, InstructionSet set = best_instruction_set());

/// As solve_batch, but each answer is the one that plain backtracking finds (see ordered.hpp).
void backtrack_batch(std::span<const Grid> puzzles, std::span<Grid> answers,
                     std::span<std::uint8_t> found, InstructionSet set = best_instruction_set());

/// Sets counts[k] to the number of solutions of puzzles[k], stopping at `limit` (at least 1).
void count_batch(std::span<const Grid> puzzles, std::uint64_t limit,
                 std::span<std::uint64_t> counts, InstructionSet set = best_instruction_set());

/// "Has the puzzle a solution in which this blank cell does not hold this digit?" After taking one
/// given from a proper puzzle, "no" means that it is still proper.
struct RivalQuery {
  Grid puzzle;
  std::uint8_t cell;
  Digit digit;
};

/// Sets found[k] to 1 if the answer to queries[k] is yes, else to 0.
void find_rivals_batch(std::span<const RivalQuery> queries, std::span<std::uint8_t> found,
                       InstructionSet set = best_instruction_set());

}  // namespace sudoku::internal
