// Judging someone's answers.
#include <emscripten/bind.h>

#include "convert.hpp"
#include "diagnostics.hpp"
#include "jobs/check/rows.hpp"
#include "jobs/forms/checking.hpp"

namespace sudoku::internal {
namespace {

val findings_to_js(const Findings& findings, Language language) {
  DiagnosticList diagnostics(Findings::kMostOfAKind, language);
  diagnostics.add(findings.kept());
  return object_of({{"diagnostics", diagnostics.array()}, {"errors", number(findings.errors())}});
}

val check_js(const val& form, const val& fill_answers, const val& fill_puzzles,
             const std::string& lang, const val& on_grids) {
  const Language language = language_from(lang);
  const auto [request, problem] = plan_check(form_from(form));
  if (problem) return to_js(*problem, language);

  CheckInputs inputs{bytes_of(fill_answers)};
  if (!fill_puzzles.isNull()) inputs.puzzles = bytes_of(fill_puzzles);
  inputs.on_grids = [&](std::uint64_t grids) { on_grids(number(grids)); };
  const Judgement judgement = check(request, inputs);
  const std::string blame = describe_broken_puzzles(judgement.in_puzzles, language);
  const CheckRow row = row_for({}, judgement, language);
  return object_of({{"passed", val(row.passed)},
                    {"grids", number(row.grids)},
                    {"right", number(row.right)},
                    {"faulty", number(row.faulty)},
                    {"warnings", number(row.warnings)},
                    {"firstFault", val(row.first_fault)},
                    {"message", val(describe(judgement, language))},
                    {"faults", findings_to_js(judgement.in_answers, language)},
                    {"isReached", val(judgement.is_reached())},
                    {"puzzleFaults", findings_to_js(judgement.in_puzzles, language)},
                    {"blame", val(judgement.in_puzzles.errors() > 0 ? blame : std::string())}});
}

std::string check_table_js(const val& rows) {
  std::string table;
  for (const val& row : emscripten::vecFromJSArray<val>(rows)) {
    const auto count = [&](const char* name) { return row[name].as<unsigned>(); };
    // Every spreadsheet takes CRLF, as the standard for CSV has it.
    table += write_row(
        {row["file"].as<std::string>(), row["passed"].as<bool>(), count("grids"), count("right"),
         count("faulty"), count("warnings"), row["firstFault"].as<std::string>()},
        {Format::csv, Newline::crlf}, table.empty());
  }
  return table;
}

}  // namespace

EMSCRIPTEN_BINDINGS(check) {
  emscripten::function("check", &check_js);
  emscripten::function("checkTable", &check_table_js);
}

}  // namespace sudoku::internal
