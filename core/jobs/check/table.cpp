#include "jobs/check/table.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "text/wording/requests.hpp"
#include "text/write/fields.hpp"

namespace sudoku::internal {
namespace {

constexpr auto kColumns = std::to_array<std::string_view>(
    {"file", "result", "grids", "right", "faulty", "warnings", "first_fault", "same_as"});

using Values = std::array<std::string, kColumns.size()>;

/// A spreadsheet would run `=cmd` as a formula, also after spaces. `./=cmd` names the same file.
std::string never_a_formula(const std::string& name) {
  return name.find_first_of("=+-@ ") == 0 ? "./" + name : name;
}

Values values_of(const CheckRow& row, bool as_json) {
  const auto text = [as_json](const std::string& value) {
    if (!as_json) return csv_field(never_a_formula(printable(value)));
    return value.empty() ? "null" : json_string(printable(value));
  };
  return {text(row.file),
          text(row.passed ? "passed" : "failed"),
          std::to_string(row.grids),
          std::to_string(row.right),
          std::to_string(row.faulty),
          std::to_string(row.warnings),
          text(row.first_fault),
          text(row.same_as)};
}

}  // namespace

std::optional<Problem> validate(const CheckRequest& request, std::span<const Submission> all) {
  const auto is_theirs = [&](const Submission& each) {
    return !each.student_id.empty() && request.student_id.ends_with(each.student_id);
  };
  if (request.student_id.empty() || all.size() == 1) return std::nullopt;
  if (std::all_of(all.begin(), all.end(), is_theirs)) return std::nullopt;
  return Problem{Field::student_id, kOneIdForAClass, {std::to_string(all.size())}};
}

CheckRow row_for(std::string file, const Judgement& judgement, Language language) {
  return {std::move(file),
          judgement.passed(),
          judgement.grids,
          judgement.right,
          judgement.faulty,
          judgement.in_answers.warnings(),
          describe_first_fault(judgement, language),
          judgement.fingerprint};
}

CheckRow row_for_missing(std::string file, Language language) {
  return {.file = std::move(file), .first_fault = say(kNotHandedIn, language)};
}

void name_copies(std::span<CheckRow> rows) {
  for (auto row = rows.begin(); row != rows.end(); ++row) {
    if (row->fingerprint == 0) continue;
    const auto first = std::find_if(rows.begin(), row, [&](const CheckRow& each) {
      return each.fingerprint == row->fingerprint;
    });
    if (first != row) row->same_as = first->file;
  }
}

std::string write_table(std::span<const CheckRow> rows, OutputStyle style, TableUse use) {
  const bool as_json = style.format == Format::json;
  std::string table;
  const auto write_line = [&](const auto& values) {
    for (std::size_t column = 0; column < kColumns.size(); ++column) {
      table += column > 0 ? "," : as_json ? "{" : "";
      if (as_json) table += json_string(kColumns[column]) + ':';
      table += values[column];
    }
    table.append(as_json ? "}" : "").append(text_of(style.newline));
  };
  if (!as_json) write_line(kColumns);
  for (const CheckRow& row : rows) write_line(values_of(row, as_json));
  const auto is_ascii = [](unsigned char byte) { return byte < 0x80; };
  const bool needs_mark =
      !as_json && use == TableUse::saved && !std::all_of(table.begin(), table.end(), is_ascii);
  return needs_mark ? "\xEF\xBB\xBF" + table : table;
}

}  // namespace sudoku::internal
