#include "jobs/sieve.hpp"

#include "board/canonical.hpp"

namespace sudoku::internal {

// A puzzle that stands for itself is never a solved grid, so it meets no other's solution.
Kinds find_kinds(Puzzles puzzles, bool by_solution, InstructionSet set) {
  Kinds kinds;
  std::vector<Grid> grids(puzzles.givens().begin(), puzzles.givens().end());
  std::vector<bool> is_told(puzzles.size(), true);
  for (const FullRecord& record : puzzles.full_records()) {
    is_told[record.index] = !record.position.marks_are_puzzle;
  }
  if (by_solution) {
    const Outcomes found = find_outcomes(puzzles, set);
    for (std::size_t k = 0; k < grids.size(); ++k) {
      if (found.outcomes[k] == Outcome::one) {
        grids[k] = found.solutions[k];
        is_told[k] = true;
      } else if (is_told[k]) {
        ++kinds.improper;
      }
    }
  }
  make_canonical(grids);
  kinds.forms.resize(grids.size());
  for (std::size_t k = 0; k < grids.size(); ++k) {
    if (is_told[k]) kinds.forms[k].emplace(grids[k]);
  }
  return kinds;
}

void Sieve::ban(const Kinds& kinds) {
  tally_.improper += kinds.improper;
  for (const std::optional<PackedGrid>& form : kinds.forms) {
    if (!form) ++tally_.not_compared;
    if (form) met_.add(*form);
  }
  banned_kinds_ = met_.size();
}

bool Sieve::keeps(const Kinds& kinds, std::size_t k) {
  if (k == 0) tally_.improper += kinds.improper;
  const std::optional<PackedGrid>& form = kinds.forms[k];
  if (!form) {
    ++tally_.not_compared;
    return true;
  }
  const std::optional<std::uint64_t> earlier = is_distinct_ ? met_.add(*form) : met_.find(*form);
  if (earlier) ++(*earlier < banned_kinds_ ? tally_.banned : tally_.repeated);
  return !earlier;
}

}  // namespace sudoku::internal
