#include "read/loose/row.hpp"

#include <algorithm>
#include <utility>

namespace sudoku::internal::reading {
namespace {

using Kind = Token::Kind;

/// Without the `>` of a quoted message, a tag such as `[code]`, or the `name = ` before a string.
std::string_view without_opening(std::string_view text) {
  text.remove_prefix(std::min(text.find_first_not_of("> "), text.size()));
  if (text.size() > 2 && (text[0] == '[' || text[0] == '<') && is(text[1], kLetter)) {
    const std::size_t end = text.find(text[0] == '[' ? ']' : '>');
    if (end != std::string_view::npos && !text.starts_with("<NA>")) text.remove_prefix(end + 1);
  }
  const std::size_t value = skip(text, seek(text, 0, kEquals) + 1, kSpace);
  return value < text.size() && is(text[value], kQuote) ? text.substr(value) : text;
}

/// Without a comment, a closing tag, or a line end that is written out as in code.
std::string_view without_ending(std::string_view text) {
  for (const std::string_view marker :
       {" #", "\t#", "//", "/*", "[/", "</", "<br", "\\n", "\\r", " \\"}) {
    const std::size_t end = text.find(marker);
    if (end == std::string_view::npos || (marker.ends_with('#') && is_row_of_marks(text))) continue;
    text = text.substr(0, end);
  }
  return text;
}

/// Takes `Answer:` off a first row. A number after such a word is an id.
Caption take_caption(std::string_view& text) {
  const std::size_t colon = text.find(':');
  if (colon == std::string_view::npos) return Caption::none;
  const std::string_view cells = trim(text.substr(colon + 1));
  if (count(cells, kCellSymbol) != kSide || has(cells, kWriting) || only(cells, kNumeral) ||
      is_date(cells)) {
    return Caption::none;
  }
  const Caption caption = caption_of(text.substr(0, colon));
  if (caption != Caption::none) text = cells;
  return caption;
}

/// Only strokes and corners, which some people draw with a letter.
bool is_drawn(std::string_view text) {
  if (has(text, kNumeral)) return false;
  const std::size_t writing = count(text, kWriting);
  return writing == 0 ||
         (writing <= 4 && text.size() > 4 * writing && text.find("---") != std::string_view::npos);
}

/// A line without digits is a row when it has about nine blanks, all written the same way.
bool is_blank_row(const Row& row) {
  const std::size_t signs = row.count(Kind::blank);
  if (signs == 0) return row.count_cells() == row.width();
  const auto& tokens = row.items();
  const char sign = std::find_if(tokens.begin(), tokens.end(), [](const Token& token) {
                      return token.kind == Kind::blank;
                    })->sign;
  const bool is_uniform = std::all_of(tokens.begin(), tokens.end(), [sign](const Token& token) {
    return token.is_empty() || token.sign == sign;
  });
  if (is(sign, kStroke)) return is_uniform && signs == kSide;
  return row.count_cells() == row.width() &&
         (is_uniform ? signs >= 4 && signs <= 16 : signs == kSide);
}

bool is_mostly_cells(const Row& row) {
  const std::size_t cells = row.count_cells() + row.count(Kind::candidates);
  if (cells == 0 || row.width() > kWidestRow || row.count(Kind::word) > 2) return false;
  // Headings such as "| A | B | C |" leave some fields empty; labels take at most one a side.
  const std::size_t written = cells - row.count(Kind::empty);
  const std::size_t texts = row.width() - cells;
  if (written == 0 && row.count(Kind::word) > 0) return false;
  const bool has_odd_blanks =
      row.width() == kSide && row.count(Kind::word) == 0 && row.count(Kind::given) > 0;
  return texts <= 2 || written * 2 > texts || has_odd_blanks;
}

/// What a broken program prints for a row: nine numbers, nine of one word, or nine characters
/// other than the labels A to I.
bool is_garbage(const Row& row) {
  const auto& tokens = row.items();
  const auto is_number = [](const Token& token) { return only(token.quote, kCellSymbol); };
  if (row.width() != kSide || tokens[1].is_empty()) return false;
  return std::all_of(tokens.begin(), tokens.end(), is_number) ||
         tokens[0].quote == tokens[1].quote ||
         (row.count(Kind::word) == 0 && tokens[0].quote != "A" && !has(tokens[0].quote, kNumeral));
}

/// Whether the row counts 1 to 9, or from 0, as column labels do.
bool counts_columns(const Row& row) {
  int next = -1;
  int counted = 0;
  for (const Token& token : row.items()) {
    if (token.kind != Kind::given && token.sign != '0') {
      if (counted > 0 && counted < kSide) return false;
      continue;
    }
    if (counted == 0 ? token.digit > 1 : token.digit != next) return false;
    next = token.digit + 1;
    ++counted;
  }
  return counted >= kSide && row.width() <= kSide + 4;
}

}  // namespace

LineKind classify(const Line& line, std::string_view part, Row& row) {
  std::string_view text =
      line.has(kMarkup | kOpener) ? without_ending(without_opening(part)) : part;
  const Caption caption = line.has(kBar) ? take_caption(text) : Caption::none;
  const bool has_tokens =
      read_fields(line, text, row) || read_boxes(line, text, row) || read_words(line, text, row);
  const bool is_like_row = has_tokens && is_mostly_cells(row);
  if (is_drawn(part) && (has(part, kPlus | kWriting) || !is_like_row || !is_blank_row(row))) {
    return LineKind::gap;
  }
  if (!is_like_row && !is_garbage(row)) return LineKind::text;
  // "Puzzle 1" and "Solution 1" are titles, and no labels of a row of one cell.
  if (row.width() < kSide - 1 && caption_of(part) != Caption::none) return LineKind::text;
  if (row.doubt == Doubt::none) row.doubt = is_like_row ? doubt_of(row) : Doubt::slight;
  row.caption = caption;
  row.bars = line.has(kBar) ? count(text, kBar) : 0;
  return LineKind::row;
}

Doubt doubt_of(const Row& row) {
  if (row.width() < kSide - 1 &&
      (row.style == RowStyle::compact || row.count_cells() < row.width() ||
       row.width() < (row.count(Kind::given) == row.width() ? 5 : 3))) {
    return Doubt::slight;
  }
  if (row.is_keyed) return Doubt::title;
  if (counts_columns(row)) return Doubt::labels;
  if (row.count(Kind::word) > 0) return Doubt::title;
  const auto is_stroke = [](const Token& token) {
    return token.is_empty() || is(token.sign, kStroke);
  };
  if (std::all_of(row.items().begin(), row.items().end(), is_stroke)) return Doubt::border;
  return row.is_one_word() ? Doubt::id : Doubt::none;
}

bool is_row_of_marks(std::string_view text) {
  int cells = 0;
  for (std::size_t at = 0; cells <= kSide; ++cells) {
    std::string_view word = next_word(text, at, kSpace | kBar);
    if (word.empty()) break;
    if (!is(word[0], kNumeral) && word[0] != '.' && word.size() > 1) word.remove_prefix(1);
    char last = '0';
    for (std::size_t index = 0; index < word.size(); ++index) {
      if (word[index] == '-' && index + 1 < word.size()) ++index;
      if (!is(word[index], kGiven) || word[index] <= std::exchange(last, word[index])) return false;
    }
  }
  return cells == kSide;
}

// A row of nine with a year before 2000 could be real; a later year has a zero, which no row has
// beside another sign for a blank.
bool is_date(std::string_view word) {
  const int earliest = word.size() == kSide ? 2000 : 1900;
  const auto is_day = [=](std::string_view year, std::string_view first, std::string_view second) {
    return number_in(year) >= earliest && number_in(year) < 2100 &&
           std::min(number_in(first), number_in(second)) >= 1 &&
           std::max(number_in(first), number_in(second)) <= 31;
  };
  const std::size_t sign = word.find_first_of("-./");
  if (sign == std::string_view::npos) {
    return word.size() == 8 && is_day(word.substr(0, 4), word.substr(4, 2), word.substr(6));
  }
  const char between = word[sign];
  const std::string_view start = take_field(word, between);
  const std::string_view middle = take_field(word, between);
  return is_day(start, middle, word) || is_day(word, start, middle);
}

}  // namespace sudoku::internal::reading
