// The game id of Solo, in Simon Tatham's Portable Puzzle Collection: `3x3:2c5_6d...`. A letter is
// a run of blanks, from a for 1 to z for 26, and `_` stands between two digits. After the size,
// x, j and k name variants. With `#` for the colon it is a seed, which only Solo can expand.

#include "read/formats/formats.hpp"

namespace sudoku::internal::reading {

std::size_t read_solo(const Line& line, std::string_view /*before*/, std::string_view text,
                      Finds& finds) {
  constexpr std::string_view kSymbols = "abcdefghijklmnopqrstuvwxyz123456789_0";
  constexpr std::size_t kShortest = 12;
  if (text.size() < kShortest || !is(text[0], kGiven)) return 0;
  if (text[1] != 'j' && (text[1] != 'x' || !is(text[2], kGiven))) return 0;
  const std::size_t colon = std::min(text.find_first_not_of(kSymbols), text.size() - 1);
  const std::size_t start = colon + (text.substr(colon).starts_with("%3A") ? 3 : 1);
  const std::string_view cells =
      text.substr(start, text.find_first_not_of(kSymbols, start) - start);
  const bool is_seed = text[colon] == '#' && only(cells, kNumeral);
  const bool is_id = (text[colon] == ':' || start > colon + 1) && has(cells, kLetter | kStroke);
  if (colon > kShortest || cells.size() < 4 || !(is_seed || is_id)) return 0;
  const TextPlace place = line.place(text);
  Position position;
  std::size_t size = 0;
  for (const char symbol : cells) {
    if (is(symbol, kGiven) && size < kCells)
      position.givens[size] = static_cast<Digit>(symbol - '0');
    if (symbol != '_') size += is(symbol, kNumeral) ? 1 : kSymbols.find(symbol) + 1;
  }
  const auto side = static_cast<std::uint64_t>(text[0] - '0') * (text[2] - '0');
  if (text[1] == 'j' || text.substr(3, colon - 3).find_first_of("xjk") != std::string_view::npos) {
    finds.push_back(find_of(diagnostic_at(place, DiagnosticCode::other_rules)));
  } else if (is_seed || (side == kSide && (text[0] != '3' || cells.find('0') < cells.size()))) {
    finds.push_back(bad_format(place, "Solo"));
  } else if (side != kSide || size != kCells) {
    finds.push_back(wrong_cell_count(place, side == kSide ? size : side * side));
  } else {
    finds.push_back(find_of(place, position));
  }
  return seek(text, start, kSpace | kQuote | kCloser);
}

}  // namespace sudoku::internal::reading
