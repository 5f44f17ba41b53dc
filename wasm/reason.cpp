// Rating and explaining one puzzle.
#include <emscripten/bind.h>

#include "steps.hpp"

namespace sudoku::internal {
namespace {

Effort effort_of(bool is_quick) { return is_quick ? Effort::quick : Effort::exact; }

val rate_js(const val& puzzle, const std::string& lang, bool is_quick) {
  const std::optional<Rating> rating = rating_of(position_from(puzzle), effort_of(is_quick));
  return rating ? to_js(*rating, language_from(lang)) : val::null();
}

val explain_js(const val& given, const std::string& lang, bool is_quick) {
  const Position puzzle = position_from(given);
  const Language language = language_from(lang);
  const Explained found = explain_puzzle(puzzle, effort_of(is_quick));
  if (found.outcome != Outcome::one) return val::null();

  const std::vector<CandidateGrid> boards = boards_before(puzzle, found.explanation.steps);
  auto before = boards.begin();
  val object = to_js(found.explanation.rating, language);
  object.set("steps", array_of(found.explanation.steps, [&](const Step& step) {
               return step_to_js(step, *before++, language);
             }));
  object.set("solution", to_js(found.solution));
  return object;
}

}  // namespace

EMSCRIPTEN_BINDINGS(reason) {
  emscripten::function("rate", &rate_js);
  emscripten::function("explain", &explain_js);
}

}  // namespace sudoku::internal
