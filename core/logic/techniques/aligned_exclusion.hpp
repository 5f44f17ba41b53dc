#pragma once

#include <vector>

#include "logic/step.hpp"

namespace sudoku::internal {

/// Every way to fill the pattern's cells that uses a removed candidate, and why it fails.
std::vector<DeadEnd> list_dead_ends(const Step& exclusion, const CandidateGrid& position);

}  // namespace sudoku::internal
