#include "board/diagnostic.hpp"

namespace sudoku::internal {

Severity severity_of(DiagnosticCode code) {
  if (code >= DiagnosticCode::pencil_marks && code <= DiagnosticCode::solution_skipped) {
    return Severity::note;
  }
  const bool is_warning =
      code == DiagnosticCode::unclosed_bracket || code >= DiagnosticCode::byte_order_mark;
  return is_warning ? Severity::warning : Severity::error;
}

std::string_view name_of(DiagnosticCode code) {
  constexpr std::array<std::string_view, kDiagnosticCodes> kNames{
      "binary-input",       "record-too-long",  "nested-too-deep", "no-puzzle",
      "cell-count",         "row-length",       "row-count",       "uneven-row",
      "bad-cell",           "other-size",       "pencil-marks",    "column-labels",
      "solution-skipped",   "unclosed-bracket", "incomplete",      "clash",
      "first-digit",        "repeated-grid",    "given-changed",   "grid-count",
      "answer-count",       "byte-order-mark",  "other-layout",    "trailing-space",
      "missing-empty-line", "extra-empty-line", "mixed-newlines",  "no-final-newline"};
  return kNames[static_cast<int>(code)];
}

std::string_view name_of(Severity severity) {
  constexpr std::array<std::string_view, 3> kNames{"error", "warning", "note"};
  return kNames[static_cast<int>(severity)];
}

}  // namespace sudoku::internal
