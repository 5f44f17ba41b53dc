// The verdict on one puzzle.
#include "jobs/report.hpp"

#include <emscripten/bind.h>

#include "convert.hpp"
#include "jobs/names.hpp"

namespace sudoku::internal {
namespace {

val correction_to_js(const Correction& correction) {
  val object = object_of({{"cell", number(correction.cell)}, {"digit", number(correction.digit)}});
  if (correction.from) object.set("from", number(*correction.from));
  if (!correction.erased.empty()) object.set("erased", to_js(correction.erased));
  return object;
}

val analyse_js(const val& puzzle, const std::string& lang) {
  const Report report = report_on(position_from(puzzle));
  const Verdict& verdict = report.verdict;
  return object_of({{"verdict", to_js(name_of(verdict.outcome))},
                    {"message", to_js(describe(verdict, language_from(lang)))},
                    {"count", number(verdict.count)},
                    {"stoppedAtLimit", val(verdict.stopped_at_limit)},
                    {"solution", verdict.count > 0 ? to_js(verdict.solution) : val::null()},
                    {"clashing", to_js(report.clashing)},
                    {"undecided", to_js(verdict.undecided)},
                    {"conflict", to_js(report.diagnosis.conflict)},
                    {"blame", to_js(name_of(report.blame))},
                    {"corrections", array_of(report.diagnosis.corrections, correction_to_js)}});
}

val solutions_js(const val& puzzle, unsigned limit) {
  return array_of(first_solutions_of(position_from(puzzle), limit),
                  [](const Grid& grid) { return to_js(grid); });
}

}  // namespace

EMSCRIPTEN_BINDINGS(report) {
  emscripten::function("analyse", &analyse_js);
  emscripten::function("solutions", &solutions_js);
}

}  // namespace sudoku::internal
