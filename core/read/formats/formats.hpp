#pragma once

#include "read/loose/tokens.hpp"

// The short formats that identify themselves; each file gives its grammar. Once text has shown
// itself to be in one of them, whatever breaks that grammar is a fault.
namespace sudoku::internal::reading {

/// Is offered each word of a line, as the start of `text`. If that begins its format, it appends
/// a find and returns how many symbols it took; else 0.
using LineFormat = std::size_t(const Line& line, std::string_view before, std::string_view text,
                               Finds& finds);
LineFormat read_candidates, read_hodoku, read_opensudoku, read_solo, read_sudoku_exchange,
    read_sudokuwiki;

/// These return how many lines they took: see Lines.
std::size_t read_candidate_rows(Lines lines, bool are_last, Finds& finds);
std::size_t read_simple_sudoku(Lines lines, bool are_last, Finds& finds);

/// Replaces `find` if the cells are SudoCue's.
void read_sudocue(const GridTokens& rows, Find& find);

/// Keeps the place of `<opensudoku>` until it is closed: a file that ends before that is cut short.
void follow_opensudoku_export(const Line& line, std::optional<TextPlace>& unclosed);

}  // namespace sudoku::internal::reading
