#pragma once

#include <span>
#include <vector>

#include "logic/player/hints.hpp"
#include "variant/logic/step.hpp"

// As logic/player/hints.hpp. `solution` is the only one, and the board has no mistake.
namespace sudoku::internal::variant {

/// Those that hints use, easiest first.
std::span<const Technique> techniques();

/// Easiest first. Each step holds on the board as it is.
std::vector<Step> find_hints(CandidateBoard board, const Digits& solution, HintQuery query);

/// The steps from the board to the solution.
std::vector<Step> walk(CandidateBoard board, const Digits& solution);

}  // namespace sudoku::internal::variant
