#pragma once

#include "read/find.hpp"

namespace sudoku::internal::reading {

/// What is left of a puzzle that was cut short.
bool is_stub(std::string_view word);

/// Accounts for the lines that are in no record, by how the records before them were written.
class Leftovers {
 public:
  /// A record in one line, cut where its grid begins.
  void saw_record(std::string_view before, std::string_view from_grid);
  void saw_row() {
    has_seen_cells_ = true;
    are_records_lines_ = false;
    marked_up_digits_ = 0;
  }

  /// A fault if the text can only be a broken record, a warning if it could be a piece of one, and
  /// nothing for a title, a count or a date.
  std::optional<Diagnostic> judge(const Line& line, std::string_view part);

  /// Whether the text goes as the last record did: its opening, then digits and its grid's signs.
  bool is_like_last_record(std::string_view text) const;

  /// The fault of a garbage grid, if this line completes one: nine lines that are the same or that
  /// each have nine signs or undecoded cells, or one of memory that was never written, where a
  /// record may be one line.
  std::optional<Diagnostic> judge_garbage(const Line& line, std::string_view text);

 private:
  std::optional<std::string_view> field_of_grid(std::string_view text) const;
  bool is_count_or_number(std::string_view text);

  bool has_seen_cells_ = false;
  bool are_records_lines_ = false;
  std::string before_grid_;
  Classes grid_symbols_ = kCellSymbol;
  /// The length of the last record from its grid on, if that is as short as a 4x4; else 0.
  std::size_t short_grid_ = 0;
  /// The last line that had only figures, and how many such came before the first record.
  std::string figures_;
  int counts_ = 0;
  /// Since the last record. Enough of them are a table that is not read.
  std::size_t marked_up_digits_ = 0;
  /// The last line that could be garbage, where its repeats began, and how many there are.
  std::string repeated_;
  TextPlace first_repeat_;
  std::uint64_t last_repeat_ = 0;
  std::uint64_t repeats_ = 0;
};

}  // namespace sudoku::internal::reading
