#include "jobs/check/table.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "text/wording/requests.hpp"
#include "text/write/record_writer.hpp"

namespace sudoku::internal {
namespace {

constexpr auto kRowMembers = std::to_array<Member>({
    {"file", kTextType},
    {"result", kTextType},
    {"grids", kNumberType},
    {"right", kNumberType},
    {"faulty", kNumberType},
    {"warnings", kNumberType},
    {"first_fault", or_null(kTextType)},
    {"same_as", or_null(kTextType)},
});
constexpr Shape kRowShape{"Row", kRowMembers};

/// A spreadsheet would run `=cmd` as a formula, also after spaces. `./=cmd` names the same file.
std::string never_a_formula(const std::string& name) {
  return name.find_first_of("=+-@ ") == 0 ? "./" + name : name;
}

}  // namespace

bool is_id_of_all(std::string_view student_id, std::span<const Submission> all) {
  const auto is_theirs = [&](const Submission& each) {
    return !each.student_id.empty() && student_id.ends_with(each.student_id);
  };
  return all.size() == 1 || std::all_of(all.begin(), all.end(), is_theirs);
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

void name_copies(std::span<CheckRow> rows) {
  for (auto row = rows.begin(); row != rows.end(); ++row) {
    if (row->fingerprint == 0) continue;
    const auto first = std::find_if(rows.begin(), row, [&](const CheckRow& each) {
      return each.fingerprint == row->fingerprint;
    });
    if (first != row) row->same_as = first->file;
  }
}

std::string write_table(std::span<const CheckRow> rows, OutputStyle style, bool is_saved) {
  const bool as_json = style.format == Format::json;
  const auto text = [as_json](const std::string& value) -> Value {
    if (value.empty()) return nullptr;
    return as_json ? printable(value) : never_a_formula(printable(value));
  };
  RecordWriter out;
  out.start({.lead = "", .shape = &kRowShape},
            {as_json ? Format::json : Format::csv, style.newline}, true);
  for (const CheckRow& row : rows) {
    out.row(nullptr, {text(row.file), row.passed ? "passed" : "failed", row.grids, row.right,
                      row.faulty, row.warnings, text(row.first_fault), text(row.same_as)});
  }
  const std::string table(out.text());
  const auto is_ascii = [](unsigned char byte) { return byte < 0x80; };
  const bool needs_mark =
      !as_json && is_saved && !std::all_of(table.begin(), table.end(), is_ascii);
  return needs_mark ? std::string(kByteOrderMark) + table : table;
}

}  // namespace sudoku::internal
