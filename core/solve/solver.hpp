#pragma once

#include <cstdint>
#include <span>

#include "board/grid.hpp"
#include "board/instruction_set.hpp"
#include "solve/puzzle_span.hpp"

// Batches keep every vector lane busy: a few hundred puzzles a call run at full speed. A call with
// one puzzle has a kernel of its own, which allocates only for a long, deep search. A puzzle's
// result depends on that puzzle alone, never on its neighbours or on the instruction set. Givens
// may clash, which is one way to have no solution.
namespace sudoku::internal {

/// Sets answers[k] to a solution of puzzles[k] and found[k] to 1; or, when there is none, to the
/// puzzle's givens and 0. `answers` must not overlap `puzzles`.
void solve_batch(PuzzleSpan puzzles, std::span<Grid> answers, std::span<std::uint8_t> found,
                 InstructionSet set = best_instruction_set());

/// As solve_batch, but each answer is the one that plain backtracking finds (see ordered.hpp).
void backtrack_batch(PuzzleSpan puzzles, std::span<Grid> answers, std::span<std::uint8_t> found,
                     InstructionSet set = best_instruction_set());

/// Sets counts[k] to the number of solutions of puzzles[k], stopping at `limit` (at least 1).
void count_batch(PuzzleSpan puzzles, std::uint64_t limit, std::span<std::uint64_t> counts,
                 InstructionSet set = best_instruction_set());

/// As count_batch with a limit of at least 2, and sets solutions[k] wherever counts[k] is 1.
void count_and_solve_batch(PuzzleSpan puzzles, std::uint64_t limit, std::span<std::uint64_t> counts,
                           std::span<Grid> solutions, InstructionSet set = best_instruction_set());

/// As count_batch, and puts the solutions that it counts, in any order, in solutions[k * limit] on.
void gather_batch(PuzzleSpan puzzles, std::size_t limit, std::span<Grid> solutions,
                  std::span<std::uint64_t> counts, InstructionSet set = best_instruction_set());

}  // namespace sudoku::internal
