// Games that programs save as XML.

#include <algorithm>

#include "read/formats/formats.hpp"
#include "read/records.hpp"

namespace sudoku::internal::reading {
namespace {

/// The value of the tag's attribute whose name, with a space before it, is `name`.
std::optional<std::string_view> attribute(std::string_view tag, const std::string& name) {
  const std::size_t at = tag.find(name + "=\"");
  if (at == std::string_view::npos) return std::nullopt;
  tag.remove_prefix(at + name.size() + 2);
  return take_field(tag, '"');
}

// Open Sudoku, from the patterns in its CellCollection class. The `data` or `cells_data` of a
// <game> is 81 digits, or `version: N`, a line end, and for each cell these fields:
//   1: DIGIT|1,2,|EDITABLE|    2, 3: DIGIT|MASK|EDITABLE|    4: DIGIT|MASK|MASK|EDITABLE|
//   5: DIGIT|MASK|MASK|COLOUR|EDITABLE|, or with the last two the other way round
// Version 1 writes `-` for no marks, and version 2 may double a bar. A given is not editable.

constexpr std::string_view kVersion = "version: ";

std::optional<Position> opensudoku_position(std::string_view data, bool is_colour_last) {
  data.remove_prefix(kVersion.size());
  const int version = number_in(data.substr(0, 1));
  if (version < 1 || version > 5) return std::nullopt;
  take_field(data, data.substr(1).starts_with("&#") ? ';' : ' ');
  Position position;
  for (Cell cell = 0; cell < kCells; ++cell) {
    const int digit = number_in(take_field(data, '|'));
    const std::string_view marks = take_field(data, '|');
    int mask = version == 1 ? 0 : number_in(marks);
    for (const char symbol : marks)
      mask |= version == 1 && is(symbol, kGiven) ? 1 << (symbol - '1') : 0;
    if (version == 2 && data.starts_with('|')) data.remove_prefix(1);
    if (version >= 4) mask |= number_in(take_field(data, '|'));
    if (version == 5 && !is_colour_last) take_field(data, '|');
    const int editable = number_in(take_field(data, '|'));
    if (version == 5 && is_colour_last) take_field(data, '|');
    if (digit < 0 || digit > kSide || mask >> kSide != 0 || editable >> 1 != 0) return std::nullopt;
    // Only the wrong order of fields makes a blank that cannot be edited.
    if (version == 5 && digit == 0 && editable == 0) return std::nullopt;
    (editable == 1 ? position.entries : position.givens)[cell] = static_cast<Digit>(digit);
    position.marks[cell] = DigitSet::from_bits(static_cast<unsigned>(mask));
  }
  return data.empty() ? std::optional(position) : std::nullopt;
}

Find find_of_opensudoku(const Line& line, std::string_view data) {
  if (!data.starts_with(kVersion)) {
    return data.empty() ? missing_puzzle(line, data) : find_of_word(line, data);
  }
  std::optional<Position> position = opensudoku_position(data, false);
  // A finished game has no blank to show the order, but it has entries.
  if (!position || position->entries == Grid{}) {
    if (const auto other = opensudoku_position(data, true)) position = other;
  }
  return position ? find_of_game(line.place(data), *position)
                  : bad_format(line.place(data), "OpenSudoku");
}

// KSudoku, from its Serializer class. <graph> names the rules. <values> has the cells column by
// column, with `_` for a blank and `b` for 1. Each <simple-event> of the history sets a cell.

constexpr Cell ksudoku_cell(int index) { return cell_at(index % kSide, index / kSide); }

Find find_of_ksudoku(TextPlace place, std::string_view values) {
  if (values.size() != kCells) return wrong_cell_count(place, values.size());
  Position position;
  for (int index = 0; index < kCells; ++index) {
    const char symbol = values[static_cast<std::size_t>(index)];
    if (symbol == '_') continue;
    if (symbol <= 'a' || symbol > 'a' + kSide) return bad_format(place, "KSudoku");
    position.givens[ksudoku_cell(index)] = static_cast<Digit>(symbol - 'a');
  }
  return find_of(place, position);
}

void play_ksudoku_event(std::string_view tag, Position& game) {
  const int index = number_in(attribute(tag, " index").value_or(""));
  const int value = number_in(attribute(tag, " value").value_or("0"));
  if (index < 0 || index >= kCells || value < 0 || value > kSide) return;
  const Cell cell = ksudoku_cell(index);
  game.entries[cell] = static_cast<Digit>(value);
  game.marks[cell] = {};
  const std::string_view markers = attribute(tag, " markers").value_or("").substr(0, kSide);
  for (std::size_t at = 0; at < markers.size(); ++at) {
    if (markers[at] == '1') game.marks[cell].insert(static_cast<Digit>(at + 1));
  }
}

}  // namespace

std::size_t read_opensudoku(const Line& line, std::string_view before, std::string_view text,
                            Finds& finds) {
  const bool is_game = before.ends_with('<') && text.starts_with("game ");
  // Otherwise the tag has been broken into lines.
  if (!is_game && !text.starts_with("data=\"version: ") &&
      !text.starts_with("cells_data=\"version: "))
    return 0;
  const std::string_view tag = text.substr(0, text.find('<'));
  std::optional<std::string_view> data = attribute(tag, "cells_data");
  if (!data) data = attribute(tag, is_game ? " data" : "data");
  if (!data || (!data->starts_with(kVersion) && has(*data, kSeparator))) return 0;
  Find find = find_of_opensudoku(line, *data);
  if (const auto givens = attribute(tag, " original_values"); givens && givens->size() == kCells) {
    Find puzzle = find_of_word(line, *givens);
    if (puzzle.is_puzzle() && add_progress(find, puzzle)) find = puzzle;
  }
  find.listed = true;
  finds.push_back(std::move(find));
  // The other attributes, such as the moves, hold no puzzle.
  return tag.size();
}

void XmlGames::read(const Line& line, Finds& finds) {
  const std::string_view text = line.text();
  for (std::size_t at = text.find('<'); at != std::string_view::npos;) {
    const std::size_t start = std::exchange(at, text.find('<', at + 1));
    const std::string_view tag = text.substr(start, at - start);
    if (tag.starts_with("<opensudoku")) unclosed_export_ = line.place(tag);
    if (tag.starts_with("</opensudoku")) unclosed_export_.reset();
    if (tag.starts_with("<ksudoku") || tag.starts_with("</ksudoku")) {
      is_in_ksudoku_ = tag[1] != '/';
    }
    if (is_in_ksudoku_) read_ksudoku(line.place(tag), tag, finds);
  }
}

void XmlGames::read_ksudoku(TextPlace place, std::string_view tag, Finds& finds) {
  constexpr std::string_view kValues = "<values>";
  if (tag.starts_with("<graph ")) {
    const std::string_view type = attribute(tag, " type").value_or("");
    const std::string_view name =
        type == "sudoku" ? attribute(tag, " specific-type").value_or("Plain") : type;
    has_other_rules_ = name != "Plain";
    rules_name_ = only(name, kLetter | kCellSymbol) ? name.substr(0, kCells) : "";
  } else if (tag.starts_with(kValues)) {
    finds.push_back(has_other_rules_ ? other_rules(place, rules_name_)
                                     : find_of_ksudoku(place, trim(tag.substr(kValues.size()))));
    game_ = finds.back().is_puzzle() ? std::optional(finds.back().position) : std::nullopt;
  } else if (game_ && tag.starts_with("<simple-event ")) {
    play_ksudoku_event(tag, *game_);
  } else if (game_ && tag.starts_with("</history")) {
    finds.push_back(find_of(place, *std::exchange(game_, std::nullopt)));
    finds.back().caption = Caption::candidates;
  }
}

}  // namespace sudoku::internal::reading
