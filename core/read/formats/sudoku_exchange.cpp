// Sudoku Exchange's short links, from its string-utils.js: `?s=W56mFIC3...`. The characters 0-9,
// A-Z and a-x count from 0 to 59. The units are a cell, and the tens are the blanks after it.

#include "board/rules.hpp"
#include "read/formats/formats.hpp"

namespace sudoku::internal::reading {

std::size_t read_sudoku_exchange(const Line& line, std::string_view before, std::string_view text,
                                 Finds& finds) {
  constexpr std::string_view kSymbols =
      "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
  if (!before.ends_with("?s=") && !before.ends_with("&s=")) return 0;
  const std::string_view code = text.substr(0, text.find_first_not_of(kSymbols));
  if (!has(code, kLetter) || code.size() >= kCells) return 0;
  Position position;
  std::size_t size = 0;
  for (const char symbol : code) {
    const std::size_t value = kSymbols.find(symbol);
    if (size < kCells) position.givens[size] = static_cast<Digit>(value % 10);
    size += 1 + value / 10;
  }
  // The site's code is open, so on another host the link counts if it makes a sound puzzle.
  constexpr std::size_t kLongestAddress = 60;
  const std::string_view address = tail(before, kLongestAddress);
  const bool is_sound = size == kCells && !find_clash(position.givens);
  if (!is_sound && address.find("sudokuexchange") == std::string_view::npos) return 0;
  const TextPlace place = line.place(code);
  finds.push_back(size == kCells ? find_of(place, position) : wrong_cell_count(place, size));
  return code.size();
}

}  // namespace sudoku::internal::reading
