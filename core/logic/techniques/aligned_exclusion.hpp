#pragma once

#include <vector>

#include "logic/patterns.hpp"

namespace sudoku::internal {

/// Every way to fill the cells that uses a removed candidate, and why it fails.
std::vector<DeadEnd> list_dead_ends(const Exclusion& exclusion, const CandidateSet& removals,
                                    const CandidateGrid& position);

}  // namespace sudoku::internal
