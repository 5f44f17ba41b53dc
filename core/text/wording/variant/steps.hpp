#pragma once

#include <array>
#include <string>
#include <vector>

#include "text/wording/steps_terms.hpp"
#include "variant/logic/step.hpp"

// As text/wording/steps.hpp, for other rules.
namespace sudoku::internal::variant {

inline Terms terms_of(const Step& step, Language language) {
  return Terms(language, step.table.get());
}

std::string step_sentence(const Step& step, Language language);
std::vector<std::string> step_details(const Step& step, Language language);
inline std::vector<std::string> step_outline(const Step& step, Language language) {
  return step_details(step, language);
}
/// The technique's lesson, in the terms of the step's rules.
std::array<std::string, 2> step_lesson(const Step& step, Language language);

}  // namespace sudoku::internal::variant
