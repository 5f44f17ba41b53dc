#pragma once

#include <vector>

#include "board/grid.hpp"
#include "logic/candidate_grid.hpp"
#include "logic/rating.hpp"
#include "logic/step.hpp"

// Everywhere here, `solution` must be the puzzle's only solution.
namespace sudoku::internal {

/// The rating of the hardest step. Once that is known to be above `ceiling` (in tenths), stops
/// and returns a lower bound above the ceiling.
Rating rate(const Grid& puzzle, const Grid& solution, Effort effort = Effort::exact,
            int ceiling = kNoCeiling);
/// The same for a puzzle whose solution must keep within the candidates of `start`.
Rating rate(const CandidateGrid& start, const Grid& solution, Effort effort = Effort::exact,
            int ceiling = kNoCeiling);

/// Whether the range holds the quick rating, with no more work than that takes to know.
bool rates_within(const Grid& puzzle, const Grid& solution, RatingRange range);

struct Explanation {
  Rating rating;            // the same as rate() gives
  std::vector<Step> steps;  // they always reach the solution
};

Explanation explain(const Grid& puzzle, const Grid& solution, Effort effort = Effort::exact);
Explanation explain(const CandidateGrid& start, const Grid& solution,
                    Effort effort = Effort::exact);

}  // namespace sudoku::internal
