#pragma once

#include <string>
#include <vector>

#include "logic/cases.hpp"
#include "text/language.hpp"

namespace sudoku::internal {

/// Why the step holds, and what it does.
std::string step_sentence(const Step& step, Language language);
/// Lines to show below the sentence: each chain link by link, or each case that is ruled out.
std::vector<std::string> step_details(const Step& step, Language language);
/// Those lines, then each inner step in the same way, indented.
std::vector<std::string> step_outline(const Step& step, Language language);
/// One claim of a case with its reason: "r4c6 is 3 (the last place in row 4)".
std::string claim_line(const Case& reasoning, const CaseClaim& claim, Language language);

}  // namespace sudoku::internal
