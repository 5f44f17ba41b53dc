#pragma once

#include <vector>

#include "variant/logic/candidate_board.hpp"
#include "variant/logic/deduction.hpp"

namespace sudoku::internal::variant {

/// Orders the finds of one rung: placements first, then the shortest, then those that open most
/// singles, then those that remove most.
void sort_best_first(std::vector<Deduction>& found, const CandidateBoard& board);

}  // namespace sudoku::internal::variant
