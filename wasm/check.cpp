// Judging someone's answers.
#include <emscripten/bind.h>

#include "convert.hpp"
#include "diagnostics.hpp"
#include "jobs/forms/checking.hpp"

namespace sudoku::internal {
namespace {

val check_js(const val& request, const val& fill_answers, const val& fill_puzzles,
             unsigned per_code, const std::string& lang, const val& on_grids) {
  const Language language = language_from(lang);
  const auto [options, problem] = plan_check(form_from(request));
  if (problem) return to_js(*problem, language);

  const Judgement judgement =
      check(options, {bytes_of(fill_answers), bytes_of(fill_puzzles),
                      [&](std::uint64_t grids) { on_grids(number(grids)); }});
  const auto list = [&](const Findings& findings) {
    DiagnosticList diagnostics(per_code, language);
    diagnostics.add(findings.kept());
    return diagnostics.array();
  };
  return object_of(
      {{"passed", val(judgement.passed())},
       {"message", to_js(describe(judgement, language))},
       {"total", number(judgement.grids)},
       {"errors", number(judgement.in_answers.errors() + judgement.in_puzzles.errors())},
       {"diagnostics", list(judgement.in_answers)},
       {"puzzleDiagnostics", list(judgement.in_puzzles)}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(check) { emscripten::function("check", &check_js); }

}  // namespace sudoku::internal
