#pragma once

#include <string>

#include "text/wording/steps_terms.hpp"

// Why a step of the player's ladder holds. steps.cpp adds what it does.
namespace sudoku::internal {

/// What follows from one end of a chain being true, under any rules.
std::string chain_ends(const ClaimNode& first, const ClaimNode& last, const Terms& terms);

std::string why(const Alternating& chain, Technique technique, const Terms& terms);
std::string why(const Colouring& colouring, const Terms& terms);
std::string why(const SueDeCoq& sets, const Terms& terms);
std::string why(const Forcing& forcing, const Terms& terms);
std::string why_finned(const Fish& fish, const Terms& terms);

/// What would go wrong with a rectangle that has filled corners.
std::string avoidable_danger(const DeadlyPattern& rectangle, const Terms& terms);
/// How type 6 and the hidden rectangle would come to that.
std::string confined_escape(const DeadlyPattern& rectangle, const Terms& terms);

}  // namespace sudoku::internal
