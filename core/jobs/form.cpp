#include "jobs/form.hpp"

namespace sudoku::internal {

std::string_view name_of(Field field) {
  constexpr std::array<std::string_view, kFields> kNames{
      "count",  "seed",   "skip",   "method",   "first",  "studentId",
      "level",  "blanks", "rating", "symmetry", "format", "newline",
      "solver", "limit",  "expect", "threads",  "lang"};
  return kNames[static_cast<int>(field)];
}

std::string describe(const Problem& problem, Language language) {
  const auto& [first, second, third] = problem.arguments;
  return say(problem.phrase, language, {first, second, third});
}

}  // namespace sudoku::internal
