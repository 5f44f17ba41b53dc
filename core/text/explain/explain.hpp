#pragma once

#include <span>
#include <string>
#include <string_view>

#include "logic/reasoner.hpp"
#include "text/language.hpp"

// docs/ratings.md describes these forms. Each function appends to `out`.
namespace sudoku::internal {

/// A heading line with the puzzle and its rating, then the numbered steps. Ends with a newline.
void append_explanation_text(std::string& out, const Grid& puzzle, const Explanation& explanation,
                             Language language, std::string_view newline = "\n");

/// Numbered steps that are alternatives. A lesson follows the first of each technique.
void append_hints_text(std::string& out, std::span<const Step> steps, Language language,
                       std::string_view newline);

/// One JSON object on one line, with no newline after it.
void append_explanation_json(std::string& out, const Grid& puzzle, const Explanation& explanation,
                             Language language);
/// With all that is needed to draw it, whichever ladder it is from.
void append_step_json(std::string& out, const Step& step, Language language);

/// `"rating":7.2,"lowerBound":false,"level":"diabolical","technique":"...","name":"..."`, to put
/// inside an object.
void append_rating_json_members(std::string& out, const Rating& rating, Language language);

}  // namespace sudoku::internal
