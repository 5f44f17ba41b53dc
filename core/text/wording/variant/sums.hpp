#pragma once

#include <string>
#include <vector>

#include "text/wording/steps_terms.hpp"
#include "variant/logic/step.hpp"

// Why a step that adds digits up holds. sentences.cpp adds what it does.
namespace sudoku::internal::variant {

struct Argument {
  std::string sentence;
  std::vector<std::string> details{};
};

/// What a cage's sum leaves for its blanks.
std::string cage_opening(Unit unit, const Addends& blanks, const Step& step, const Terms& terms);
/// Where a digit that must be among some cells can go.
std::string confinement(Digit digit, const CellList& places, const Terms& terms);

Argument why(const CageSum& sum, const Step& step, const Terms& terms);
Argument why(const Balance& balance, const Step& step, const Terms& terms);

}  // namespace sudoku::internal::variant
