#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "board/diagnostic.hpp"

namespace sudoku::internal {

/// Holds a stream to the course layout, byte by byte, with LF or with CRLF throughout. The reader
/// forgives all that this finds, but a grader's script may not.
class CourseLayout {
 public:
  /// `newline` is the ending that every line must have; empty for either.
  explicit CourseLayout(std::string_view newline = {})
      : newline_(newline), demands_newline_(!newline.empty()) {}

  void feed(std::string_view bytes);
  /// One diagnostic for each kind of departure, at its first place and with its count. Only an
  /// ending other than the one demanded is an error.
  std::vector<Diagnostic> finish();

 private:
  bool skip_exact_grid(std::string_view& bytes);
  void keep(std::string_view bytes);
  void end_line();
  void note_other_newline();
  void judge_line(std::string_view text);
  void note(DiagnosticCode code, std::uint64_t line, std::size_t column = 1);

  /// The start of the line being read; a longer one is not a row in any case.
  std::string start_;
  char last_byte_ = 0;
  std::uint64_t line_ = 1;
  /// As demanded, or else as the first line ended.
  std::string_view newline_;
  bool demands_newline_;
  /// Rows since the last empty line.
  int rows_ = 0;
  bool after_empty_line_ = false;
  /// Some line is in another layout, so that where the empty lines are says nothing.
  bool is_other_layout_ = false;
  std::vector<Diagnostic> departures_;
};

}  // namespace sudoku::internal
