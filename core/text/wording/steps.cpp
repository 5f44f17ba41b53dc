#include "text/wording/steps.hpp"

#include "text/wording/places.hpp"

namespace sudoku::internal {

std::string step_sentence(const Step& step, Language language) {
  const auto [cell, digit] = step.placements.front();
  return say({"{0} is {1}.", "{0} 填 {1}。"}, language, {cell_name(cell), std::to_string(digit)});
}

std::vector<std::string> step_details(const Step& /*step*/, Language /*language*/) { return {}; }

}  // namespace sudoku::internal
