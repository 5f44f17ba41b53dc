#pragma once

#include "read/loose/loose_text.hpp"

namespace sudoku::internal::reading {

/// Delimited records under a line of headings, which say where the puzzles and solutions are. A
/// grid is one field, on one line or in quotes on several, or it has a column for each cell.
class DataSet {
 public:
  DataSet(LooseText& loose, Records& records) : loose_(loose), records_(records) {}

  /// Takes a line with no grid as the headings, if it can be.
  bool read_heading(const Line& line);
  /// Gives the grids of any line, with their captions if it is a record; a fault if its puzzle is
  /// missing. Returns true if instead it has dealt with the line.
  bool read(const Line& line, Finds& finds);

  /// The last line ended inside a quoted field, so its record goes on.
  bool is_inside_record() const { return quoted_lines_ > 0; }
  bool has_columns() const { return captions_.size() > 1; }
  bool names_rules() const { return rules_column_ < captions_.size(); }

 private:
  bool split(std::string_view text, char delimiter, bool is_inside_quotes);
  bool read_cell_headings(const Line& line);
  void read_cell_columns(const Line& line, Finds& finds) const;
  void add_captions(const Line& line, bool goes_on, Finds& finds);
  void read_quoted_lines(const Line& line, bool goes_on, bool is_open, Finds& finds);
  void find_rules_column();
  std::string rules_field(const Line& line) const;
  bool lacks_puzzle(const Line& line, Finds& finds);
  Caption caption_at(std::size_t field) const;

  LooseText& loose_;
  Records& records_;
  char delimiter_ = ',';
  std::vector<Caption> captions_;
  /// The column of each cell, grid after grid, if each has its own.
  std::vector<std::size_t> cell_columns_;
  /// The column where puzzles were last seen, or else the first so named.
  std::size_t puzzle_column_ = 0;
  std::size_t rules_column_ = 0;
  /// The headings are plain names, or have had a puzzle under them: they are no title with a comma.
  bool is_proven_ = false;
  /// The last line's fields, and the column of the first of them.
  std::vector<std::string_view> fields_;
  std::size_t first_column_ = 0;
  int quoted_lines_ = 0;
};

}  // namespace sudoku::internal::reading
