#include "text/diagnostic.hpp"

#include "text/wording/checking.hpp"
#include "text/wording/reading.hpp"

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

std::string describe(const Diagnostic& diagnostic, Language language) {
  return diagnostic.code < DiagnosticCode::incomplete ? describe_reading(diagnostic, language)
                                                      : describe_checking(diagnostic, language);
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
