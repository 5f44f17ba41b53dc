#include "jobs/check/rows.hpp"

#include <array>
#include <utility>

#include "text/wording/requests.hpp"
#include "text/write/fields.hpp"

namespace sudoku::internal {
namespace {

constexpr auto kColumns = std::to_array<std::string_view>(
    {"file", "result", "grids", "right", "faulty", "warnings", "first_fault"});

using Values = std::array<std::string, kColumns.size()>;

/// A spreadsheet would run `=cmd` as a formula, also after spaces. `./=cmd` names the same file.
std::string never_a_formula(const std::string& name) {
  const bool is_risky = std::string_view("=+-@ ").find(name.front()) != std::string_view::npos;
  return is_risky ? "./" + name : name;
}

Values values_of(const CheckRow& row, bool as_json) {
  const auto text = as_json ? json_string : csv_field;
  const std::string file = printable(row.file);
  return {text(as_json || file.empty() ? file : never_a_formula(file)),
          text(row.passed ? "passed" : "failed"),
          std::to_string(row.grids),
          std::to_string(row.right),
          std::to_string(row.faulty),
          std::to_string(row.warnings),
          as_json && row.first_fault.empty() ? "null" : text(printable(row.first_fault))};
}

}  // namespace

CheckRow row_for(std::string file, const Judgement& judgement, Language language) {
  return {std::move(file),
          judgement.passed(),
          judgement.grids,
          judgement.right,
          judgement.faulty,
          judgement.in_answers.warnings(),
          describe_first_fault(judgement, language)};
}

std::string write_row(const CheckRow& row, OutputStyle style, bool opens_file) {
  const bool as_json = style.format == Format::json;
  const Values values = values_of(row, as_json);
  std::string heading;
  std::string line;
  for (std::size_t column = 0; column < kColumns.size(); ++column) {
    const std::string comma = column == 0 ? "" : ",";
    heading += comma + std::string(kColumns[column]);
    line += comma + (as_json ? json_string(kColumns[column]) + ':' : "") + values[column];
  }
  const std::string newline(text_of(style.newline));
  if (as_json) return '{' + line + '}' + newline;
  return (opens_file ? heading + newline : "") + line + newline;
}

}  // namespace sudoku::internal
