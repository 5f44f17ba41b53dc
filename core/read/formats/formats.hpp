#pragma once

#include "read/loose/tokens.hpp"

// The short formats that identify themselves; each file gives its grammar. Once text has shown
// itself to be in one of them, whatever breaks that grammar is a fault.
namespace sudoku::internal::reading {

/// Is offered each word of a line, as the start of `text`. If that begins its format, it appends
/// a find and returns how many symbols it took; else 0.
using LineFormat = std::size_t(const Line& line, std::string_view before, std::string_view text,
                               Finds& finds);
LineFormat read_candidates, read_hodoku, read_opensudoku, read_sudoku_coach, read_sudoku_exchange,
    read_sudokuwiki;

/// `text` is a whole line, trimmed, since the code has separators and begins as a comment does.
std::optional<Find> read_gnome_code(const Line& line, std::string_view text);

/// These return how many lines they took: see Lines.
std::size_t read_candidate_rows(Lines lines, bool are_last, Finds& finds);
std::size_t read_framed_game(Lines lines, bool are_last, Finds& finds);
/// Whether the text could be one of read_candidate_rows' lines.
bool is_candidate_row(std::string_view text);
/// The first grid of the lines that read_framed_game waits on, if that is whole.
std::optional<Find> framed_puzzle(Lines lines);

/// Replaces `find` if the cells are SudoCue's.
void read_sudocue(const GridTokens& rows, Find& find);

/// What the tags of one line mean for those of the next.
class XmlGames {
 public:
  void read(const Line& line, Finds& finds);
  /// A file that ends inside `<opensudoku>` is cut short.
  std::optional<TextPlace> unclosed_export() const { return unclosed_export_; }

 private:
  void read_ksudoku(TextPlace place, std::string_view tag, Finds& finds);

  std::optional<TextPlace> unclosed_export_;
  bool is_in_ksudoku_ = false;
  bool has_other_rules_ = false;
  std::string rules_name_;
  std::optional<Position> game_;
};

/// A zlib stream's content, or nothing if it is damaged or longer than `most`.
std::string inflated(std::string_view bytes, std::size_t most);

}  // namespace sudoku::internal::reading
