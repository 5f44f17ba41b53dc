#include "jobs/problem.hpp"

namespace sudoku::internal {

std::string describe(const Problem& problem, Language language) {
  const auto& [first, second, third] = problem.arguments;
  return say(problem.phrase, language, {first, second, third});
}

}  // namespace sudoku::internal
