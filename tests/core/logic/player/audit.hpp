#pragma once

#include <string>

#include "logic/step.hpp"

namespace sudoku::testing {

/// What is wrong with a step of the player's ladder, or nothing. Beyond `audit`, it proves each
/// removal by trying every way to fill the cells and units that the step names, and each claim of
/// its cases from that claim's premises. It shares no reasoning with the finders.
std::string audit_hint(const internal::Step& step, const internal::CandidateGrid& position,
                       const internal::CandidateGrid& puzzle, const internal::Grid& solution);

}  // namespace sudoku::testing
