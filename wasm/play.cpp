// What a board that someone plays on asks.
#include "jobs/play/play.hpp"

#include <emscripten/bind.h>

#include "jobs/names.hpp"
#include "steps.hpp"

namespace sudoku::internal {
namespace {

val hint_js(const val& puzzle, const std::string& entries, const val& marks,
            const std::string& lang) {
  const Hint hint = hint_for(position_from(puzzle), grid_from(entries), marks_from(marks));
  val object = object_of({{"kind", to_js(name_of(hint.kind))}});
  if (!hint.cells.empty()) object.set("cells", to_js(hint.cells));
  if (hint.step) object.set("step", step_to_js(*hint.step, hint.board, language_from(lang)));
  return object;
}

val survey_js(const std::string& entries) {
  const Overview found = overview_of(grid_from(entries));
  return object_of({{"candidates", candidates_to_js(found.board)},
                    {"clashing", to_js(found.clashing)},
                    {"solved", val(found.solved)}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(play) {
  emscripten::function("hint", &hint_js);
  emscripten::function("survey", &survey_js);
}

}  // namespace sudoku::internal
