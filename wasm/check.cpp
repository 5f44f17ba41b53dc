// A class: who is in it, and the table of its results. run.cpp judges each file.
#include "convert.hpp"
#include "jobs/check/table.hpp"

namespace sudoku::internal {
namespace {

val find_submissions_js(const val& options, const val& brought) {
  std::vector<Listing> listings;
  for (const val& each : emscripten::vecFromJSArray<val>(brought)) {
    Listing listing{each["path"].as<std::string>(), !each["contents"].isUndefined()};
    if (listing.is_folder) {
      listing.contents = emscripten::vecFromJSArray<std::string>(each["contents"]);
    }
    listings.push_back(std::move(listing));
  }
  Answers answers{find_submissions(listings)};
  answers.names.resize(answers.submissions.size());
  const Command& command = *command_named("check");
  Request request(options_of(command), given_in(options), Caller::library);
  request.answers = &answers;
  plan(command, request);
  if (request.problem()) return to_js(*request.problem(), "invalid");
  return array_of(answers.submissions, [&](const Submission& each) {
    const std::string missing = each.is_missing ? say(kNotHandedIn, request.language()) : "";
    return object_of({{"listing", number(each.listing)},
                      {"path", val(each.path)},
                      {"studentId", val(each.student_id)},
                      {"missing", val(missing)}});
  });
}

CheckRow row_from(const val& row) {
  const auto count = [&](const char* name) { return row[name].as<unsigned>(); };
  const auto text = [&](const char* name) { return row[name].as<std::string>(); };
  return {text("file"),       row["passed"].as<bool>(),
          count("grids"),     count("right"),
          count("faulty"),    count("warnings"),
          text("firstFault"), static_cast<std::uint64_t>(row["fingerprint"].as<double>())};
}

val check_table_js(const val& given) {
  std::vector<CheckRow> rows;
  for (const val& row : emscripten::vecFromJSArray<val>(given)) rows.push_back(row_from(row));
  name_copies(rows);
  // Every spreadsheet takes CRLF, as the standard for CSV has it.
  const std::string table = write_table(rows, {Format::csv, Newline::crlf}, true);
  return object_of(
      {{"csv", view_of(table).call<val>("slice")},
       {"sameAs", array_of(rows, [](const CheckRow& row) { return val(row.same_as); })}});
}

}  // namespace

EMSCRIPTEN_BINDINGS(check) {
  emscripten::function("findSubmissions", &find_submissions_js);
  emscripten::function("checkTable", &check_table_js);
}

}  // namespace sudoku::internal
