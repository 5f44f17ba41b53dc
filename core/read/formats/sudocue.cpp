// SudoCue's .sdx, from its page on file formats: nine rows of nine words. One digit is a given,
// `u` and a digit is the player's, and several digits are marks. With no `u` in it, it is a grid of
// candidates like any other.

#include "read/formats/formats.hpp"

namespace sudoku::internal::reading {

void read_sudocue(const GridTokens& rows, Find& find) {
  Position position;
  for (Cell cell = 0; cell < kCells; ++cell) {
    const Token& token = rows[row_of(cell)][column_of(cell)];
    const std::string& text = token.quote;
    const bool is_entry = text.size() == 2 && text[0] == 'u' && is(text[1], kGiven);
    if (is_entry) position.entries[cell] = static_cast<Digit>(text[1] - '0');
    if (!is_entry && token.digit == kBlank && (token.candidates.empty() || !only(text, kGiven)))
      return;
    position.givens[cell] = token.digit;
    position.marks[cell] = token.candidates;
  }
  if (position.entries != Grid{}) find = find_of(find.place, position);
}

}  // namespace sudoku::internal::reading
