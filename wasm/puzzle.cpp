// Questions about one puzzle.
#include <emscripten/bind.h>

#include "convert.hpp"
#include "jobs/play/play.hpp"
#include "jobs/report.hpp"
#include "solve/ordered.hpp"
#include "text/explain/explain.hpp"

namespace sudoku::internal {
namespace {

val parse_json(const std::string& json) { return val::global("JSON")["parse"](json); }

val rating_to_js(const Rating& rating, Language language) {
  std::string json = R"({"text":")" + to_string(rating) + R"(",)";
  append_rating_json_members(json, rating, language);
  return parse_json(json + '}');
}

val marks_to_js(const CandidateGrid& position) {
  return array_of(CellSet::all(),
                  [&](Cell cell) { return number(position.candidates(cell).bits()); });
}

PencilMarks marks_from(const val& masks) {
  PencilMarks marks;
  for (Cell cell = 0; cell < kCells; ++cell) {
    marks[cell] = DigitSet::from_bits(masks[cell].as<unsigned>());
  }
  return marks;
}

val step_to_js(const Step& step, const CandidateGrid& before, Language language) {
  std::string json;
  append_step_json(json, step, language);
  val object = parse_json(json);
  object.set("grid", to_js(before.digits()));
  object.set("marks", marks_to_js(before));
  return object;
}

val correction_to_js(const Correction& correction) {
  return object_of({{"cell", number(correction.cell)}, {"digit", number(correction.digit)}});
}

val analyse_js(const std::string& line, const std::string& lang) {
  const Report report = report_on(grid_from(line));
  const Verdict& verdict = report.verdict;
  return object_of({{"verdict", to_js(name_of(verdict.outcome))},
                    {"message", to_js(describe(verdict, language_from(lang)))},
                    {"count", number(verdict.count)},
                    {"stoppedAtLimit", val(verdict.stopped_at_limit)},
                    {"solution", verdict.count > 0 ? to_js(verdict.solution) : val::null()},
                    {"clashing", to_js(report.clashing)},
                    {"undecided", to_js(verdict.undecided)},
                    {"conflict", to_js(report.diagnosis.conflict)},
                    {"corrections", array_of(report.diagnosis.corrections, correction_to_js)}});
}

val solutions_js(const std::string& line, unsigned limit) {
  return array_of(first_solutions(grid_from(line), limit),
                  [](const Grid& grid) { return to_js(grid); });
}

val rate_js(const std::string& line, const std::string& lang) {
  const std::optional<Rating> rating = rating_of(grid_from(line));
  return rating ? rating_to_js(*rating, language_from(lang)) : val::null();
}

val explain_js(const std::string& line, const std::string& lang) {
  const Grid puzzle = grid_from(line);
  const Language language = language_from(lang);
  const std::optional<Grid> solution = only_solution(puzzle);
  if (!solution) return val::null();

  const Explanation explanation = explain(puzzle, *solution);
  const std::vector<CandidateGrid> positions = positions_before(puzzle, explanation.steps);
  auto before = positions.begin();
  val object = rating_to_js(explanation.rating, language);
  object.set("steps", array_of(explanation.steps, [&](const Step& step) {
               return step_to_js(step, *before++, language);
             }));
  object.set("solution", to_js(*solution));
  return object;
}

val hint_js(const std::string& puzzle, const std::string& entries, const val& marks,
            const std::string& lang) {
  const Hint hint = hint_for(grid_from(puzzle), grid_from(entries), marks_from(marks));
  val object = object_of({{"kind", to_js(name_of(hint.kind))}});
  if (!hint.cells.empty()) object.set("cells", to_js(hint.cells));
  if (hint.step) object.set("step", step_to_js(*hint.step, hint.position, language_from(lang)));
  return object;
}

val survey_js(const std::string& entries) {
  const Survey found = survey(grid_from(entries));
  return object_of({{"candidates", marks_to_js(found.position)},
                    {"clashing", to_js(found.clashing)},
                    {"solved", val(found.solved)}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(puzzle) {
  emscripten::function("analyse", &analyse_js);
  emscripten::function("solutions", &solutions_js);
  emscripten::function("rate", &rate_js);
  emscripten::function("explain", &explain_js);
  emscripten::function("hint", &hint_js);
  emscripten::function("survey", &survey_js);
}

}  // namespace sudoku::internal
