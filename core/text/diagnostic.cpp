#include "text/diagnostic.hpp"

#include "text/wording/checking.hpp"
#include "text/wording/pictures.hpp"
#include "text/wording/reading.hpp"
#include "text/wording/requests.hpp"

namespace sudoku::internal {

std::string describe(const Diagnostic& diagnostic, Language language) {
  if (diagnostic.alike > 0) return describe_alike(diagnostic, language);
  switch (facts_of(diagnostic.code).concern) {
    case Concern::checking: return describe_checking(diagnostic, language);
    case Concern::picture: return describe_picture(diagnostic, language);
    default: return describe_reading(diagnostic, language);
  }
}

std::string position_prefix(const std::string& file, std::uint64_t line, std::uint32_t column) {
  std::string prefix = file == "-" ? "<stdin>" : printable(file);
  if (line != 0) prefix += ':' + std::to_string(line);
  if (column != 0) prefix += ':' + std::to_string(column);
  return prefix + ": ";
}

std::string diagnostic_line(const std::string& file, const Diagnostic& diagnostic,
                            Language language) {
  std::string line = position_prefix(file, diagnostic.line, diagnostic.column);
  if (diagnostic.severity == Severity::warning) line += kWarningPrefix.in(language);
  if (diagnostic.severity == Severity::note) line += kNotePrefix.in(language);
  return line + describe(diagnostic, language);
}

bool DiagnosticCap::admit(const Diagnostic& diagnostic) {
  if (++seen_[static_cast<int>(diagnostic.code)] <= per_code_) return true;
  ++hidden_;
  return false;
}

std::string describe_hidden(std::uint64_t count, Language language) {
  constexpr Phrase kOne{"1 more message like these is not shown", "另有 1 条同类消息未显示"};
  constexpr Phrase kMany{"{0} more messages like these are not shown", "另有 {0} 条同类消息未显示"};
  return say(count == 1 ? kOne : kMany, language, {std::to_string(count)});
}

}  // namespace sudoku::internal
