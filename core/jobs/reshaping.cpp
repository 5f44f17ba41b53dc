#include "jobs/reshaping.hpp"

#include <utility>

#include "board/canonical.hpp"
#include "generate/puzzles.hpp"

namespace sudoku::internal {

Grid canonical_form_of(const Grid& grid) { return canonical_form(grid); }

void find_canonical_forms(std::span<const Grid> grids, std::vector<Grid>& forms) {
  forms.assign(grids.begin(), grids.end());
  make_canonical(forms);
}

MinimalPuzzles find_minimal_puzzles(std::span<const Grid> puzzles, InstructionSet set) {
  Outcomes found = find_outcomes(puzzles, set);
  std::vector<Grid> proper;
  std::vector<Grid> solutions;
  for (std::size_t k = 0; k < puzzles.size(); ++k) {
    if (found.outcomes[k] != Outcome::one) continue;
    proper.push_back(puzzles[k]);
    solutions.push_back(found.solutions[k]);
  }
  remove_spare_givens(proper, solutions, set);

  MinimalPuzzles minimal{{puzzles.begin(), puzzles.end()}, std::move(found.outcomes)};
  auto next = proper.begin();
  for (std::size_t k = 0; k < puzzles.size(); ++k) {
    if (minimal.outcomes[k] == Outcome::one) minimal.puzzles[k] = *next++;
  }
  return minimal;
}

}  // namespace sudoku::internal
