// Judging someone's answers.
#include <emscripten/bind.h>

#include <charconv>

#include "convert.hpp"
#include "diagnostics.hpp"
#include "jobs/check/table.hpp"
#include "jobs/forms/checking.hpp"

namespace sudoku::internal {
namespace {

val findings_to_js(const Findings& findings, Language language) {
  DiagnosticList diagnostics(Findings::kMostOfAKind, language);
  diagnostics.add(findings.kept());
  return object_of({{"diagnostics", diagnostics.array()}, {"errors", number(findings.errors())}});
}

val find_submissions_js(const val& form, const val& brought, const std::string& lang) {
  const Language language = language_from(lang);
  std::vector<Listing> listings;
  for (const val& each : emscripten::vecFromJSArray<val>(brought)) {
    Listing listing{each["path"].as<std::string>(), !each["contents"].isUndefined()};
    if (listing.is_folder) {
      listing.contents = emscripten::vecFromJSArray<std::string>(each["contents"]);
    }
    listings.push_back(std::move(listing));
  }
  const std::vector<Submission> submissions = find_submissions(listings);
  auto [request, problem] = plan_check(form_from(form));
  if (!problem) problem = validate(request, submissions);
  if (problem) return to_js(*problem, language);
  return array_of(submissions, [&](const Submission& each) {
    const std::string missing = each.is_missing ? row_for_missing({}, language).first_fault : "";
    return object_of({{"listing", number(each.listing)},
                      {"path", val(each.path)},
                      {"studentId", val(each.student_id)},
                      {"missing", val(missing)}});
  });
}

val check_js(const val& form, const std::string& student_id, const val& fill_answers,
             const val& fill_puzzles, const std::string& lang, const val& on_grids) {
  const Language language = language_from(lang);
  const auto [request, problem] = plan_check(form_from(form));
  if (problem) return to_js(*problem, language);

  CheckInputs inputs{.answers = bytes_of(fill_answers), .student_id = student_id};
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
                    {"fingerprint", val(std::to_string(row.fingerprint))},
                    {"lacksStudentId", val(judgement.lacks_student_id())},
                    {"message", val(describe(judgement, language))},
                    {"faults", findings_to_js(judgement.in_answers, language)},
                    {"isReached", val(judgement.is_reached())},
                    {"puzzleFaults", findings_to_js(judgement.in_puzzles, language)},
                    {"blame", val(judgement.in_puzzles.errors() > 0 ? blame : std::string())}});
}

CheckRow row_from(const val& row) {
  const auto count = [&](const char* name) { return row[name].as<unsigned>(); };
  const auto text = [&](const char* name) { return row[name].as<std::string>(); };
  CheckRow read{text("file"),    row["passed"].as<bool>(), count("grids"),    count("right"),
                count("faulty"), count("warnings"),        text("firstFault")};
  const std::string digits = text("fingerprint");
  std::from_chars(digits.data(), digits.data() + digits.size(), read.fingerprint);
  return read;
}

val check_table_js(const val& given) {
  std::vector<CheckRow> rows;
  for (const val& row : emscripten::vecFromJSArray<val>(given)) rows.push_back(row_from(row));
  name_copies(rows);
  // Every spreadsheet takes CRLF, as the standard for CSV has it.
  const std::string table = write_table(rows, {Format::csv, Newline::crlf}, TableUse::saved);
  return object_of(
      {{"csv", view_of(table).call<val>("slice")},
       {"sameAs", array_of(rows, [](const CheckRow& row) { return val(row.same_as); })}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(check) {
  emscripten::function("findSubmissions", &find_submissions_js);
  emscripten::function("check", &check_js);
  emscripten::function("checkTable", &check_table_js);
}

}  // namespace sudoku::internal
