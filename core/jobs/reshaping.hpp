#pragma once

#include <span>
#include <vector>

#include "jobs/solving.hpp"

// Jobs that turn each puzzle into another. They are about the givens alone.
namespace sudoku::internal {

/// See board/canonical.hpp.
Grid canonical_form_of(const Grid& grid);
void find_canonical_forms(std::span<const Grid> grids, std::vector<Grid>& forms);

struct MinimalPuzzles {
  /// Unchanged, unless the outcome is `one`.
  std::vector<Grid> puzzles;
  std::vector<Outcome> outcomes;
};

/// Each puzzle without its spare givens.
MinimalPuzzles find_minimal_puzzles(std::span<const Grid> puzzles,
                                    InstructionSet set = best_instruction_set());

}  // namespace sudoku::internal
