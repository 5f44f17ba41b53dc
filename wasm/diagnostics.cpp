#include "diagnostics.hpp"

namespace sudoku::internal {

void DiagnosticList::add(std::span<const Diagnostic> diagnostics) {
  for (const Diagnostic& diagnostic : diagnostics) {
    if (diagnostic.severity == Severity::error) ++errors_;
    if (is_fatal(diagnostic.code)) refused_ = true;
    if (!cap_.admit(diagnostic)) continue;
    array_.set(size_++, object_of({{"code", to_js(name_of(diagnostic.code))},
                                   {"severity", to_js(name_of(diagnostic.severity))},
                                   {"line", number(diagnostic.line)},
                                   {"column", number(diagnostic.column)},
                                   {"number", number(diagnostic.puzzle)},
                                   {"message", to_js(describe(diagnostic, language_))}}));
  }
}

}  // namespace sudoku::internal
