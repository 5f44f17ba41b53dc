#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace sudoku::internal {

enum class Severity : std::uint8_t { error, warning, note };

/// What is wrong with an input. Each comment lists the diagnostic's `values`, in order. A new code
/// also needs its row in kCodeFacts below; programs see only names, so it may go anywhere.
enum class DiagnosticCode : std::uint8_t {
  // The reader gives up on the whole input.
  binary_input,     ///< the byte
  record_too_long,  ///< the limit in bytes
  nested_too_deep,  ///< the limit
  no_puzzle,        ///< 1 if some bytes could not be decoded
  // The reader skips one record.
  cell_count,     ///< cells found
  row_length,     ///< row (from 1), cells found
  row_count,      ///< rows found
  uneven_row,     ///< row (from 1)
  bad_cell,       ///< the cell (0 to 80)
  other_size,     ///< the side of that Sudoku, its cells
  other_rules,    ///< 1 if a Grid was wanted; the quote is the rule's name, if that is known
  doubtful_size,  ///< the side that it may have
  wrong_size,     ///< its side
  bad_rules,      ///< the cell, the number found, the RulesFault::Kind
  bad_rule_text,  ///< the quote is the rule's name
  rule_missing,   ///< the same
  bad_format,     ///< the quote is the format's name
  rounded_number,
  // The reader goes on, and says how it read.
  pencil_marks,
  column_labels,
  solution_skipped,
  solution_kept,
  blanks_assumed,
  lines_joined,
  full_stop,
  passed_over,
  unclosed_bracket,
  size_assumed,
  symbols_renamed,  ///< the quote is 0 or A, with which its symbols begin
  rule_in_title,    ///< the quote is the title
  // About a picture.
  picture_damaged,
  picture_kind,            ///< the quote is the kind of file
  picture_too_long,        ///< the limit in pixels
  picture_too_large,       ///< the limit in megapixels
  picture_file_too_large,  ///< the limit in MiB
  no_grid,
  grid_size,  ///< the cells along that grid's side
  killer_grid,
  killer_skipped,  ///< how many
  grid_skipped,    ///< how many
  doubtful_cells,  ///< a bit for each of cells 0 to 63, and for each of the rest; the picture's
                   ///< grids
  grid_cut_off,    ///< the same
  // The checker finds a fault.
  incomplete,       ///< blank cells, the first of them
  clash,            ///< two cells, the digit; a quote if they share no line, nor a classic box
  first_digit,      ///< found, expected
  repeated_grid,    ///< the earlier grid's number and line
  given_changed,    ///< the cell, its given, the answer's digit
  grid_count,       ///< found, expected
  answer_count,     ///< answers, puzzles
  not_a_candidate,  ///< the cell, the answer's digit
  answer_missing,   ///< the puzzle's number; the record is the answer after the gap
  spare_answer,
  unsolvable,  ///< of a puzzle
  cage_sum,    ///< the cage's first cell, the sum found, the sum expected
  // The checker finds a departure from the course layout; the value is how often.
  byte_order_mark,
  other_layout,
  trailing_space,
  missing_empty_line,
  extra_empty_line,
  mixed_newlines,
  no_final_newline,
  not_lf,
  not_crlf,
  // The course's marking program cannot read a grid, or reads no further.
  marker_line_ending,  ///< the quote is "LF" or "CR"
  marker_row_count,    ///< rows found
  marker_row_length,   ///< cells found
  marker_cell,         ///< the cell (0 to 80)
  marker_stop,
  no_student_id,
};

/// What a code is about, which also picks the file that words it.
enum class Concern : std::uint8_t { whole_input, reading, picture, checking };

struct CodeFacts {
  DiagnosticCode code;
  /// Programs match on these, so they never change.
  std::string_view name;
  Severity severity;
  Concern concern;
};

/// In the order of the enum.
inline constexpr auto kCodeFacts = std::to_array<CodeFacts>({
    {DiagnosticCode::binary_input, "binary-input", Severity::error, Concern::whole_input},
    {DiagnosticCode::record_too_long, "record-too-long", Severity::error, Concern::whole_input},
    {DiagnosticCode::nested_too_deep, "nested-too-deep", Severity::error, Concern::whole_input},
    {DiagnosticCode::no_puzzle, "no-puzzle", Severity::error, Concern::whole_input},
    {DiagnosticCode::cell_count, "cell-count", Severity::error, Concern::reading},
    {DiagnosticCode::row_length, "row-length", Severity::error, Concern::reading},
    {DiagnosticCode::row_count, "row-count", Severity::error, Concern::reading},
    {DiagnosticCode::uneven_row, "uneven-row", Severity::error, Concern::reading},
    {DiagnosticCode::bad_cell, "bad-cell", Severity::error, Concern::reading},
    {DiagnosticCode::other_size, "other-size", Severity::error, Concern::reading},
    {DiagnosticCode::other_rules, "other-rules", Severity::error, Concern::reading},
    {DiagnosticCode::doubtful_size, "doubtful-size", Severity::error, Concern::reading},
    {DiagnosticCode::wrong_size, "wrong-size", Severity::error, Concern::reading},
    {DiagnosticCode::bad_rules, "bad-rules", Severity::error, Concern::reading},
    {DiagnosticCode::bad_rule_text, "bad-rule-text", Severity::error, Concern::reading},
    {DiagnosticCode::rule_missing, "rule-missing", Severity::error, Concern::reading},
    {DiagnosticCode::bad_format, "bad-format", Severity::error, Concern::reading},
    {DiagnosticCode::rounded_number, "rounded-number", Severity::error, Concern::reading},
    {DiagnosticCode::pencil_marks, "pencil-marks", Severity::note, Concern::reading},
    {DiagnosticCode::column_labels, "column-labels", Severity::note, Concern::reading},
    {DiagnosticCode::solution_skipped, "solution-skipped", Severity::note, Concern::reading},
    {DiagnosticCode::solution_kept, "solution-kept", Severity::note, Concern::reading},
    {DiagnosticCode::blanks_assumed, "blanks-assumed", Severity::note, Concern::reading},
    {DiagnosticCode::lines_joined, "lines-joined", Severity::note, Concern::reading},
    {DiagnosticCode::full_stop, "full-stop", Severity::note, Concern::reading},
    {DiagnosticCode::passed_over, "passed-over", Severity::warning, Concern::reading},
    {DiagnosticCode::unclosed_bracket, "unclosed-bracket", Severity::warning, Concern::reading},
    {DiagnosticCode::size_assumed, "size-assumed", Severity::note, Concern::reading},
    {DiagnosticCode::symbols_renamed, "symbols-renamed", Severity::note, Concern::reading},
    {DiagnosticCode::rule_in_title, "rule-in-title", Severity::warning, Concern::reading},
    {DiagnosticCode::picture_damaged, "picture-damaged", Severity::error, Concern::picture},
    {DiagnosticCode::picture_kind, "picture-kind", Severity::error, Concern::picture},
    {DiagnosticCode::picture_too_long, "picture-too-long", Severity::error, Concern::picture},
    {DiagnosticCode::picture_too_large, "picture-too-large", Severity::error, Concern::picture},
    {DiagnosticCode::picture_file_too_large, "picture-file-too-large", Severity::error,
     Concern::picture},
    {DiagnosticCode::no_grid, "no-grid", Severity::error, Concern::picture},
    {DiagnosticCode::grid_size, "grid-size", Severity::error, Concern::picture},
    {DiagnosticCode::killer_grid, "killer-grid", Severity::error, Concern::picture},
    {DiagnosticCode::killer_skipped, "killer-skipped", Severity::warning, Concern::picture},
    {DiagnosticCode::grid_skipped, "grid-skipped", Severity::warning, Concern::picture},
    {DiagnosticCode::doubtful_cells, "doubtful-cells", Severity::warning, Concern::picture},
    {DiagnosticCode::grid_cut_off, "grid-cut-off", Severity::warning, Concern::picture},
    {DiagnosticCode::incomplete, "incomplete", Severity::error, Concern::checking},
    {DiagnosticCode::clash, "clash", Severity::error, Concern::checking},
    {DiagnosticCode::first_digit, "first-digit", Severity::error, Concern::checking},
    {DiagnosticCode::repeated_grid, "repeated-grid", Severity::error, Concern::checking},
    {DiagnosticCode::given_changed, "given-changed", Severity::error, Concern::checking},
    {DiagnosticCode::grid_count, "grid-count", Severity::error, Concern::checking},
    {DiagnosticCode::answer_count, "answer-count", Severity::error, Concern::checking},
    {DiagnosticCode::not_a_candidate, "not-a-candidate", Severity::error, Concern::checking},
    {DiagnosticCode::answer_missing, "answer-missing", Severity::error, Concern::checking},
    {DiagnosticCode::spare_answer, "spare-answer", Severity::error, Concern::checking},
    {DiagnosticCode::unsolvable, "unsolvable", Severity::error, Concern::checking},
    {DiagnosticCode::cage_sum, "cage-sum", Severity::error, Concern::checking},
    {DiagnosticCode::byte_order_mark, "byte-order-mark", Severity::warning, Concern::checking},
    {DiagnosticCode::other_layout, "other-layout", Severity::warning, Concern::checking},
    {DiagnosticCode::trailing_space, "trailing-space", Severity::warning, Concern::checking},
    {DiagnosticCode::missing_empty_line, "missing-empty-line", Severity::warning,
     Concern::checking},
    {DiagnosticCode::extra_empty_line, "extra-empty-line", Severity::warning, Concern::checking},
    {DiagnosticCode::mixed_newlines, "mixed-newlines", Severity::warning, Concern::checking},
    {DiagnosticCode::no_final_newline, "no-final-newline", Severity::warning, Concern::checking},
    {DiagnosticCode::not_lf, "not-lf", Severity::error, Concern::checking},
    {DiagnosticCode::not_crlf, "not-crlf", Severity::error, Concern::checking},
    {DiagnosticCode::marker_line_ending, "marker-line-ending", Severity::error, Concern::checking},
    {DiagnosticCode::marker_row_count, "marker-row-count", Severity::error, Concern::checking},
    {DiagnosticCode::marker_row_length, "marker-row-length", Severity::error, Concern::checking},
    {DiagnosticCode::marker_cell, "marker-cell", Severity::error, Concern::checking},
    {DiagnosticCode::marker_stop, "marker-stop", Severity::warning, Concern::checking},
    {DiagnosticCode::no_student_id, "no-student-id", Severity::warning, Concern::checking},
});
inline constexpr int kDiagnosticCodes = static_cast<int>(kCodeFacts.size());

constexpr const CodeFacts& facts_of(DiagnosticCode code) {
  return kCodeFacts[static_cast<std::size_t>(code)];
}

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
  /// If it stands for the same mistake in every grid of a file: how many have it.
  std::uint64_t alike = 0;
  /// Of the board that its cells and counts are about.
  std::uint8_t size = 9;

  bool operator==(const Diagnostic&) const = default;
};

/// The input as a whole is refused, so there is no "keep going".
constexpr bool is_fatal(DiagnosticCode code) {
  const CodeFacts& facts = facts_of(code);
  return facts.concern == Concern::whole_input ||
         (facts.concern == Concern::picture && facts.severity == Severity::error);
}

/// A record that could not be read gives exactly one of these in place of a grid, and `puzzle` is
/// the number that it uses up.
constexpr bool is_faulty_record(const Diagnostic& diagnostic) {
  const CodeFacts& facts = facts_of(diagnostic.code);
  return facts.concern == Concern::reading && facts.severity == Severity::error;
}

constexpr Severity severity_of(DiagnosticCode code) { return facts_of(code).severity; }

/// "row-count".
constexpr std::string_view name_of(DiagnosticCode code) { return facts_of(code).name; }
/// "error", "warning" or "note".
std::string_view name_of(Severity severity);

}  // namespace sudoku::internal
