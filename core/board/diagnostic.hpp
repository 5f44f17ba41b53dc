#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>

namespace sudoku::internal {

enum class Severity : std::uint8_t { error, warning, note };

/// What is wrong with an input. Each comment lists the diagnostic's `values`, in order.
enum class DiagnosticCode : std::uint8_t {
  // The reader gives up on the whole input.
  binary_input,     ///< the byte
  record_too_long,  ///< the limit in bytes
  nested_too_deep,  ///< the limit
  no_puzzle,
  // The reader skips one record.
  cell_count,  ///< cells found
  row_length,  ///< row (from 1), cells found
  row_count,   ///< rows found
  uneven_row,  ///< row (from 1)
  bad_cell,    ///< the cell (0 to 80)
  other_size,  ///< the side of that Sudoku, its cells
  // The reader goes on, and says how it read.
  pencil_marks,
  column_labels,
  solution_skipped,
  unclosed_bracket,
  // The checker finds a fault.
  incomplete,     ///< blank cells, the first of them
  clash,          ///< two cells, the digit
  first_digit,    ///< found, expected
  repeated_grid,  ///< the earlier grid's number and line
  given_changed,  ///< the cell, its given, the answer's digit
  grid_count,     ///< found, expected
  answer_count,   ///< answers, puzzles
  // The checker finds a departure from the course layout; the value is how often.
  byte_order_mark,
  other_layout,
  trailing_space,
  missing_empty_line,
  extra_empty_line,
  mixed_newlines,
  no_final_newline,
};
inline constexpr int kDiagnosticCodes = static_cast<int>(DiagnosticCode::no_final_newline) + 1;

/// What a message calls the record that it is about.
enum class Subject : std::uint8_t { puzzle, grid };

struct Diagnostic {
  DiagnosticCode code = DiagnosticCode::no_puzzle;
  Severity severity = Severity::error;
  /// From 1; 0 when it is about the whole input.
  std::uint64_t line = 0;
  /// From 1, in characters; 0 when `line` is.
  std::uint32_t column = 0;
  /// The record's number in the input, from 1, faulty records included; 0 for none.
  std::uint64_t puzzle = 0;
  std::array<std::uint64_t, 3> values{};
  /// A little of the input: valid UTF-8, with control characters escaped.
  std::string quote{};
  Subject subject = Subject::puzzle;

  bool operator==(const Diagnostic&) const = default;
};

/// The input as a whole is refused, so there is no "keep going".
constexpr bool is_fatal(DiagnosticCode code) { return code <= DiagnosticCode::no_puzzle; }

Severity severity_of(DiagnosticCode code);

/// "row-count". Programs match on these, so they never change.
std::string_view name_of(DiagnosticCode code);
/// "error", "warning" or "note".
std::string_view name_of(Severity severity);

}  // namespace sudoku::internal
