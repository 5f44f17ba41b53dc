#pragma once

#include "read/records.hpp"

namespace sudoku::internal::reading {

/// `text` is a whole line, trimmed.
bool is_comment(std::string_view text);
/// The line that --list writes over the solutions of a puzzle.
bool is_list_title(std::string_view text);

/// Warns of the puzzles, in any layout, that a run of comment lines would be without its signs.
class CommentedGrids {
 public:
  void add(const Line& line, std::string_view text, Records& records);
  /// At the first line that is neither a comment nor empty.
  void end(Records& records);
  bool idle() const { return places_.empty(); }

 private:
  std::string text_;
  std::vector<TextPlace> places_;
};

}  // namespace sudoku::internal::reading
