#include "generate/minimal.hpp"

#include <algorithm>
#include <cassert>
#include <vector>

#include "generate/dig/digger.hpp"

namespace sudoku::internal {

// One pass is enough: a given that is needed stays needed as others go.
void remove_spare_givens(std::span<Grid> puzzles, std::span<const Grid> solutions,
                         InstructionSet set) {
  assert(solutions.size() == puzzles.size());
  const std::vector<Orbit> cells = orbits_of(Symmetry::none);
  std::vector<Digger> diggers;
  for (std::size_t done = 0; done < puzzles.size(); done += kDiggersPerRound) {
    const std::size_t size = std::min(kDiggersPerRound, puzzles.size() - done);
    diggers.clear();
    for (std::size_t k = done; k < done + size; ++k) {
      Random same_order(0);
      diggers.emplace_back(solutions[k], cells, DigRule::one_solution, std::nullopt, same_order)
          .start_from(puzzles[k]);
    }
    dig_all(diggers, set);
    for (std::size_t k = 0; k < size; ++k) puzzles[done + k] = diggers[k].givens().puzzle();
  }
}

}  // namespace sudoku::internal
