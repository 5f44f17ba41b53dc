// What a board that someone plays on asks.
#include "jobs/play/play.hpp"

#include <emscripten/bind.h>

#include "steps.hpp"

namespace sudoku::internal {
namespace {

val survey_js(const std::string& entries) {
  const Overview found = overview_of(grid_from(entries));
  return object_of({{"candidates", candidates_to_js(found.board)},
                    {"clashing", to_js(found.clashing)},
                    {"solved", val(found.solved)}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(play) { emscripten::function("survey", &survey_js); }

}  // namespace sudoku::internal
