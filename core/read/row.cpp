#include "read/row.hpp"

#include <algorithm>

#include "read/row_styles.hpp"

namespace sudoku::internal::reading {
namespace {

/// Without the `>` of a quoted message, a tag such as `[code]`, or the `name = ` before a string.
std::string_view without_opening(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of("> "), text.size()));
  if (text.size() > 2 && (text[0] == '[' || text[0] == '<') && is(text[1], kLetter)) {
    const std::size_t end = text.find(text[0] == '[' ? ']' : '>');
    if (end != std::string_view::npos && !text.starts_with("<NA>")) text.remove_prefix(end + 1);
  }
  const std::size_t equals = text.find('=');
  const std::size_t value =
      equals == std::string_view::npos ? text.size() : skip(text, equals + 1, kSpace);
  return value < text.size() && is(text[value], kQuote) ? text.substr(value) : text;
}

/// Without a comment, a closing tag, or a line end that is written out as in code.
std::string_view without_ending(std::string_view text) {
  for (const std::string_view marker :
       {" #", "\t#", "//", "/*", "[/", "</", "<br", "\\n", "\\r", " \\"}) {
    text = text.substr(0, text.find(marker));
  }
  return text;
}

bool is_like_row(const Row& row) {
  const std::size_t cells = row.count_cells() + row.count(Entry::Kind::candidates);
  if (cells == 0 || row.width() > kWidestRow || row.count(Entry::Kind::word) > 2) return false;
  if (cells == row.width()) return true;
  // Headings such as "| A | B | C |" leave some fields empty; labels take at most one a side.
  const std::size_t written = cells - row.count(Entry::Kind::empty);
  const std::size_t texts = row.width() - cells;
  const bool has_odd_blanks = row.width() == kSide && row.count(Entry::Kind::word) == 0 &&
                              row.count(Entry::Kind::given) > 0;
  return texts <= 2 || written * 2 > texts || has_odd_blanks;
}

}  // namespace

std::optional<Row> read_row(const Line& line, std::string_view part) {
  const std::string_view text =
      line.has(kMarkup | kOpener) ? without_ending(without_opening(part)) : part;
  Row row;

  const bool was_read =
      read_fields(line, text, row) || read_boxes(line, text, row) || read_words(line, text, row);
  if (!was_read || !is_like_row(row)) return std::nullopt;
  return row;
}

bool counts_columns(const Row& row) {
  int next = -1;
  int counted = 0;
  for (const Entry& entry : row.items()) {
    if (entry.kind != Entry::Kind::given && entry.sign != '0') {
      if (counted > 0 && counted < kSide) return false;
      continue;
    }
    if (counted == 0 ? entry.digit > 1 : entry.digit != next) return false;
    next = entry.digit + 1;
    ++counted;
  }
  return counted >= kSide && row.width() <= kSide + 4;
}

}  // namespace sudoku::internal::reading
