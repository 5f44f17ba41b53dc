#pragma once

#include "logic/deduction.hpp"
#include "logic/nested/split_search.hpp"

namespace sudoku::internal::chains {

// The chain from the assumption to a claim or to the contradiction, in a branch with no lemmas.
Chain prove_claim(const Branch& branch, Branch::Index index);
Chain prove_contradiction(const Branch& branch);

/// The chains of a split that `search` has found in `position`, with an inner step for each lemma.
Forcing prove_split(SplitSearch& search, const Split& split, const CandidateGrid& position);

}  // namespace sudoku::internal::chains
