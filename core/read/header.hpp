#pragma once

#include <string_view>
#include <vector>

#include "read/find.hpp"

namespace sudoku::internal::reading {

/// The column headings of a data set, which say where its puzzles and solutions are.
class Header {
 public:
  /// Takes the line as the header if it names a column of puzzles or solutions.
  bool read(const Line& line);

  /// Gives the finds of a line their roles and drops those in other columns. Adds a fault when
  /// the line is a record whose puzzle is missing.
  void apply(const Line& line, Finds& finds);

  /// The last line ended inside a quoted field, so its record goes on.
  bool is_inside_record() const { return is_inside_quotes_; }

 private:
  void split(std::string_view text);
  void assign_roles(const Line& line, bool goes_on, Finds& finds);
  bool lacks_puzzle(const Finds& finds) const;

  char delimiter_ = ',';
  std::vector<Role> roles_;
  /// The column where puzzles were last seen, or else the first so named.
  std::size_t puzzle_column_ = 0;
  /// A puzzle was found under it, so it is more than a title with a comma.
  bool is_proven_ = false;
  /// The last line's fields, and the column of the first of them.
  std::vector<std::string_view> fields_;
  std::size_t first_column_ = 0;
  bool is_inside_quotes_ = false;
};

}  // namespace sudoku::internal::reading
