#include "text/diagnostic.hpp"

namespace sudoku::internal {

std::string_view name_of(DiagnosticCode code) {
  constexpr std::array<std::string_view, kDiagnosticCodes> kNames{
      "binary-input", "record-too-long", "nested-too-deep", "no-puzzle",  "cell-count",
      "row-length",   "row-count",       "bad-cell",        "other-size", "pencil-marks"};
  return kNames[static_cast<int>(code)];
}

std::string_view name_of(Severity severity) {
  constexpr std::array<std::string_view, 3> kNames{"error", "warning", "note"};
  return kNames[static_cast<int>(severity)];
}

std::string describe(const Diagnostic& diagnostic, Language language) {
  const std::string number = std::to_string(diagnostic.puzzle);
  const std::string value = std::to_string(diagnostic.values[0]);
  if (diagnostic.code == DiagnosticCode::row_count) {
    return say({"puzzle {0} has {1} rows, expected 9", "第 {0} 题有 {1} 行，应为 9 行"}, language,
               {number, value});
  }
  if (diagnostic.code == DiagnosticCode::cell_count) {
    return say({"puzzle {0} has {1} cells, expected 81", "第 {0} 题有 {1} 格，应为 81 格"},
               language, {number, value});
  }
  return say({"no puzzle found", "没有找到数独题目"}, language);
}

bool DiagnosticCap::admit(const Diagnostic& diagnostic) {
  if (++seen_[static_cast<int>(diagnostic.code)] <= per_code_) return true;
  ++hidden_;
  return false;
}

std::string DiagnosticCap::describe_hidden(Language language) const {
  constexpr Phrase kOne{"1 more message like these is not shown", "另有 1 条同类消息未显示"};
  constexpr Phrase kMany{"{0} more messages like these are not shown", "另有 {0} 条同类消息未显示"};
  return say(hidden_ == 1 ? kOne : kMany, language, {std::to_string(hidden_)});
}

}  // namespace sudoku::internal
