// OpenSudoku's exports, from the patterns in its CellCollection and SudokuBoard classes. The `data`
// of a <game> is 81 digits, or `version: N`, a line end, and for each cell these fields:
//   1: DIGIT|1,2,|EDITABLE|    2, 3: DIGIT|MASK|EDITABLE|    4: DIGIT|MASK|MASK|EDITABLE|
//   5: DIGIT|MASK|MASK|COLOUR|EDITABLE|
// Version 1 writes `-` for no marks, and version 2 may double a bar. A given is not editable.

#include "read/formats/formats.hpp"

namespace sudoku::internal::reading {
namespace {

constexpr std::string_view kVersion = "version: ";

std::optional<Position> position_in(std::string_view data) {
  data.remove_prefix(kVersion.size());
  const int version = number_in(data.substr(0, 1));
  if (version < 1 || version > 5 || !data.substr(1).starts_with("&#")) return std::nullopt;
  take_field(data, ';');
  Position position;
  for (Cell cell = 0; cell < kCells; ++cell) {
    const int digit = number_in(take_field(data, '|'));
    const std::string_view marks = take_field(data, '|');
    int mask = version == 1 ? 0 : number_in(marks);
    for (const char symbol : marks)
      mask |= version == 1 && is(symbol, kGiven) ? 1 << (symbol - '1') : 0;
    if (version == 2 && data.starts_with('|')) data.remove_prefix(1);
    if (version >= 4) mask |= number_in(take_field(data, '|'));
    if (version == 5) take_field(data, '|');
    const int editable = number_in(take_field(data, '|'));
    if (digit < 0 || digit > kSide || mask >> kSide != 0 || editable >> 1 != 0) return std::nullopt;
    (editable == 1 ? position.entries : position.givens)[cell] = static_cast<Digit>(digit);
    position.marks[cell] = DigitSet::from_bits(static_cast<unsigned>(mask));
  }
  return data.empty() ? std::optional(position) : std::nullopt;
}

}  // namespace

std::size_t read_opensudoku(const Line& line, std::string_view before, std::string_view text,
                            Finds& finds) {
  constexpr std::string_view kData = "data=\"";
  const bool is_game = before.ends_with('<') && text.starts_with("game ");
  if (!is_game && !text.starts_with("data=\"version: ")) return 0;
  const std::size_t key = is_game ? text.substr(0, text.find('<')).find(" data=\"") + 1 : 0;
  if (is_game && key == 0) return 0;
  const std::size_t start = key + kData.size();
  const std::string_view data = text.substr(start, text.find('"', start) - start);
  if (!data.starts_with(kVersion)) {
    if (has(data, kSeparator)) return 0;
    finds.push_back(data.empty() ? missing_puzzle(line, data) : find_of_word(line, data));
  } else if (const std::optional<Position> position = position_in(data)) {
    finds.push_back(find_of(line.place(data), *position));
  } else {
    finds.push_back(bad_format(line.place(data), "OpenSudoku"));
  }
  finds.back().listed = true;
  return start + data.size();
}

void follow_opensudoku_export(const Line& line, std::optional<TextPlace>& unclosed) {
  const std::string_view text = line.text();
  const std::size_t name = text.rfind("opensudoku");
  if (name == std::string_view::npos) return;
  if (text.substr(0, name).ends_with('<')) unclosed = line.place(text.substr(name - 1));
  if (text.substr(0, name).ends_with("</")) unclosed.reset();
}

}  // namespace sudoku::internal::reading
