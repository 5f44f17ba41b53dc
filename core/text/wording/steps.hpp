#pragma once

#include <string>
#include <vector>

#include "text/wording/steps_terms.hpp"

namespace sudoku::internal {

/// Why the step holds, and what it does.
std::string step_sentence(const Step& step, Language language);
/// Lines to show below the sentence: each chain link by link, or each case that is ruled out.
std::vector<std::string> step_details(const Step& step, Language language);
/// Those lines, then each inner step in the same way, indented.
std::vector<std::string> step_outline(const Step& step, Language language);

// The pieces that steps under any rules share.

/// All that is said of a single, or of a digit from the solution.
std::string single_sentence(Technique technique, Candidate placed, std::optional<Unit> unit,
                            const Terms& terms);
/// Of a naked or a hidden set. The arguments: its unit, its cells, its digits.
const Phrase& set_phrase(Technique technique);
/// What a step does. The removals are in the order of their cells.
std::string effect_sentence(const std::vector<Candidate>& placements,
                            const std::vector<Candidate>& removals, const Terms& terms);
/// "same row".
std::string same_unit(Unit unit, const Terms& terms);
/// Each case, link by link.
std::vector<std::string> case_lines(const std::vector<Case>& cases, const Terms& terms);
/// One claim of a case with its reason: "r4c6 is 3 (the last place in row 4)".
std::string claim_line(const Case& reasoning, const CaseClaim& claim, const Terms& terms);

}  // namespace sudoku::internal
