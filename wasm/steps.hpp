#pragma once

#include "convert.hpp"
#include "jobs/reasoning.hpp"

// Ratings and steps have the members of the program's JSON, so that one writer serves both.
namespace sudoku::internal {

val to_js(const Rating& rating, Language language);
/// Each cell's candidates, as 81 numbers.
val candidates_to_js(const CandidateGrid& board);
val step_to_js(const Step& step, const CandidateGrid& before, Language language);

}  // namespace sudoku::internal
