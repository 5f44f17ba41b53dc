#pragma once

#include <string_view>
#include <vector>

#include "text/read/find.hpp"

namespace sudoku::internal::reading {

/// The column headings of a data set, which say where its puzzles and solutions are.
class Header {
 public:
  /// Takes the line as the header if it names a column of puzzles or solutions.
  bool read(const Line& line);

  /// Gives the finds of a line their roles and drops those in other columns. Adds a fault when
  /// the line is a record whose puzzle is missing.
  void apply(const Line& line, Finds& finds);

 private:
  bool lacks_puzzle(const Finds& finds) const;

  char delimiter_ = ',';
  std::vector<Role> roles_;
  /// The column where puzzles were last seen, or else the first so named.
  std::size_t puzzle_column_ = 0;
  /// A puzzle was found under it, so it is more than a title with a comma.
  bool proven_ = false;
  std::vector<std::string_view> fields_;
};

}  // namespace sudoku::internal::reading
