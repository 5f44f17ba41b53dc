#pragma once

#include <array>
#include <cstdint>
#include <string>

#include "board/diagnostic.hpp"
#include "text/language.hpp"

namespace sudoku::internal {

/// "puzzle 8 has 8 rows, expected 9", with no position and no final stop.
std::string describe(const Diagnostic& diagnostic, Language language);

inline constexpr Phrase kWarningPrefix{"warning: ", "警告："};
inline constexpr Phrase kNotePrefix{"note: ", "提示："};

/// "FILE:LINE:COLUMN: ", without the parts that are 0.
std::string position_prefix(const std::string& file, std::uint64_t line, std::uint32_t column = 0);

/// "FILE:LINE:COLUMN: warning: ...". Errors carry no such word.
std::string diagnostic_line(const std::string& file, const Diagnostic& diagnostic,
                            Language language);

/// "12 more messages like these are not shown".
std::string describe_hidden(std::uint64_t count, Language language);

/// Lets the first few diagnostics of each code through, and counts the rest.
class DiagnosticCap {
 public:
  explicit DiagnosticCap(std::uint64_t per_code = 10) : per_code_(per_code) {}

  /// Whether to show this one.
  bool admit(const Diagnostic& diagnostic);
  std::uint64_t hidden() const { return hidden_; }
  std::string describe_hidden(Language language) const {
    return internal::describe_hidden(hidden_, language);
  }

 private:
  std::uint64_t per_code_;
  std::uint64_t hidden_ = 0;
  std::array<std::uint64_t, kDiagnosticCodes> seen_{};
};

}  // namespace sudoku::internal
