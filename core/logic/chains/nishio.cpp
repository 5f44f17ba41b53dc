// Nishio: a dynamic chain within one digit, from an assumption to a contradiction.
#include "logic/chains/paths.hpp"
#include "logic/chains/workspace.hpp"
#include "logic/nested/prove.hpp"
#include "logic/techniques/finders.hpp"

namespace sudoku::internal {
namespace {

nested::GroupGrid only_digit(const CandidateGrid& position, Digit digit) {
  nested::GroupGrid grid;
  for (const Cell cell : position.places(digit)) grid.insert(nested::node_of({cell, digit}));
  return grid;
}

/// Only what is wrong can be refuted.
Claim wrong_claim(const Search& search, Candidate candidate) {
  return {nested::node_of(candidate), !search.is_known_true(candidate)};
}

}  // namespace

Found find_nishio(const Search& search) {
  nested::Branch branch;
  const auto found = search.workspace.nishios.best(search.position, [&](Digit digit) {
    const nested::GroupGrid grid = only_digit(search.position, digit);
    std::optional<Refutation> best;
    for (const Cell cell : search.position.places(digit)) {
      branch.start(grid, kCells, wrong_claim(search, {cell, digit}));
      if (!branch.is_contradictory()) continue;
      const Refutation refutation{branch.contradiction_weight(), cell, digit};
      if (refutation.is_before(best)) best = refutation;
    }
    return best;
  });
  if (!found) return std::nullopt;
  const Candidate candidate{found->cell, found->digit};
  Deduction deduction =
      settle(Technique::nishio, found->claims, candidate, search.is_known_true(candidate));
  if (search.workspace.wants_proofs) {
    const nested::GroupGrid grid = only_digit(search.position, found->digit);
    branch.start(grid, kCells, wrong_claim(search, candidate));
    deduction.reason = Forcing{.chains = {nested::prove_contradiction(branch)}};
  }
  return deduction;
}

}  // namespace sudoku::internal
