#pragma once

#include <string>

#include "logic/step.hpp"

namespace sudoku::testing {

/// What is wrong with the step, or nothing. Checks its effect against the solution, and each link
/// of its chains against the rules alone.
std::string audit(const internal::Step& step, const internal::CandidateGrid& position,
                  const internal::Grid& solution);

}  // namespace sudoku::testing
