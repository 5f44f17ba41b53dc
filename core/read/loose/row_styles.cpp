#include <algorithm>
#include <array>
#include <vector>

#include "read/loose/row.hpp"

namespace sudoku::internal::reading {
namespace {

using Fields = std::vector<std::string_view>;

template <typename IsDelimiter>
Fields split(std::string_view text, IsDelimiter is_delimiter) {
  Fields fields;
  fields.reserve(kSide + 2);
  std::size_t start = 0;
  for (std::size_t at = 0; at <= text.size() && fields.size() <= kWidestRow; ++at) {
    if (at < text.size() && !is_delimiter(text[at])) continue;
    fields.push_back(text.substr(start, at - start));
    start = at + 1;
  }
  return fields;
}

Fields split_at_bars(std::string_view text) {
  return split(text, [](char symbol) { return is(symbol, kBar); });
}

/// Without padding, quotes, and Markdown's stars for bold.
std::string_view content_of(std::string_view field) {
  field = trim(field, kSpace | kQuote);
  while (field.size() > 2 && field.front() == '*' && field.back() == '*' && field != "***") {
    field = field.substr(1, field.size() - 2);
  }
  return field;
}

/// Whether the cells are in a few compact groups, which the delimiters only set apart or pad.
bool groups_cells(const Fields& fields) {
  std::size_t filled = 0;
  std::size_t cells = 0;
  for (const std::string_view field : fields) {
    const std::string_view content = trim(field, kSpace | kQuote);
    if (content.empty() || !only(content, kCellSymbol)) continue;
    // "5.0" is a digit among nine fields, and three cells among three.
    const bool may_be_one_cell = content.size() != 3 || fields.size() >= kSide;
    if (may_be_one_cell && read_token(content_of(content)).is_cell()) continue;
    ++filled;
    cells += content.size();
  }
  return filled <= 3 && cells >= kSide - 1;
}

bool has_several_cells(std::string_view field) {
  const std::string_view content = trim(field, kSpace | kQuote);
  return only(content, kCellSymbol | kSpace | kBar | kComma) && !only(content, kCellSymbol);
}

bool add_fields(const Line& line, const Fields& fields, RowStyle style, Row& row) {
  if (std::any_of(fields.begin(), fields.end(), has_several_cells) || groups_cells(fields)) {
    return false;
  }
  row.style = style;
  for (const std::string_view field : fields) row.add(line, content_of(field));
  return true;
}

/// Double bars between boxes make fields of no width, and so do the blanks of a tight table.
void drop_double_bars(Fields& fields) {
  const auto is_void = [](std::string_view field) { return field.empty(); };
  const auto inner_end = fields.end() - 1;
  const auto voids =
      static_cast<std::size_t>(std::count_if(fields.begin() + 1, inner_end, is_void));
  const std::size_t outer =
      (has(fields.front(), kCellSymbol) ? 0 : 1) + (has(fields.back(), kCellSymbol) ? 0 : 1);
  if (voids < 2) return;
  // In a row that is cut short, they show by lying a box apart while its blanks are padded.
  const auto is_padding = [](std::string_view field) {
    return field.size() >= 3 && only(field, kSpace);
  };
  const auto first = std::find_if(fields.begin() + 1, inner_end, is_void);
  const bool frame_a_box =
      inner_end - first > 4 && is_void(first[4]) && std::any_of(first, inner_end, is_padding);
  if (!frame_a_box && fields.size() < voids + outer + kSide) return;
  fields.erase(std::remove_if(fields.begin() + 1, inner_end, is_void), inner_end);
}

/// The three cells of a box that is `width` symbols wide, of which `box` lacks the first `missing`.
bool add_box(const Line& line, std::string_view box, std::size_t width, std::size_t missing,
             Row& row) {
  const std::size_t step = (width + 1) / 3;
  const std::size_t margin = width > 3 * step ? 1 : 0;
  std::array<std::string_view, 3> cells;
  cells.fill(box.substr(0, 0));
  for (std::size_t at = 0; at < box.size(); ++at) {
    if (box[at] == ' ') continue;
    const std::size_t place = at + missing;
    const bool is_centred = width % 2 == 0 || (place + step - width / 2 % step) % step == 0;
    if (place < margin || place >= margin + 3 * step || !is_centred) return false;
    std::string_view& cell = cells[(place - margin) / step];
    if (!cell.empty()) return false;
    cell = box.substr(at, 1);
  }
  row.breaks |= std::uint64_t{1} << row.width();
  for (const std::string_view cell : cells) row.add(line, cell);
  return true;
}

bool add_boxes(const Line& line, const Fields& parts, Row& row) {
  const std::size_t width = parts[parts.size() / 2].size();
  if (width < 3 || width == 4 || width > 13) return false;
  if (parts.size() == 3) {
    std::string_view left = parts[0];
    while (left.size() > width && left.front() == ' ') left.remove_prefix(1);
    return left.size() <= width && add_box(line, left, width, width - left.size(), row) &&
           add_box(line, parts[1], width, 0, row) && add_box(line, parts[2], width, 0, row);
  }
  if (!trim(parts[0]).empty()) row.add(line, trim(parts[0]));
  for (std::size_t box = 1; box <= 3; ++box) {
    if (parts[box].size() != width || !add_box(line, parts[box], width, 0, row)) return false;
  }
  if (!trim(parts[4]).empty()) row.add(line, trim(parts[4]));
  return true;
}

constexpr Classes kBetweenWords = kSpace | kBar | kComma | kQuote;

struct Word {
  std::string_view text;
  bool after_bar = false;
};

struct RowWords {
  std::array<Word, kWidestRow + 1> items;
  std::size_t size = 0;
  /// The first word of a remark after the cells.
  std::string_view remark;
};

bool is_prose(std::string_view word) {
  return !has(word, kNumeral) && !read_token(word).is_cell() &&
         (word.size() > 2 || (word.size() == 2 && !has(word, kBlankSign)) || word == "<-");
}

void split(std::string_view text, RowWords& words) {
  std::size_t cells = 0;
  for (std::size_t at = 0, end_of_last = 0; words.size < words.items.size();) {
    const std::string_view word = next_word(text, at, kBetweenWords);
    if (word.empty()) return;
    if (word == "+") continue;
    if (cells >= kSide && is_prose(word)) {
      words.remark = word;
      return;
    }
    cells += count(word, kCellSymbol);
    words.items[words.size++] = {word, has(text.substr(end_of_last, at - end_of_last), kBar)};
    end_of_last = at;
  }
}

/// Several cells, perhaps with a slip among them or with the letters of a larger Sudoku.
bool is_group(std::string_view word) {
  const std::size_t cells = count(word, kCellSymbol);

  return word.size() >= 3 && (cells == word.size() || count(word, kNonAscii) <= 1) &&
         (cells * 3 >= word.size() * 2 || (word.size() >= 12 && cells * 2 >= word.size()));
}

void add_compact(const Line& line, const RowWords& words, Row& row) {
  row.style = RowStyle::compact;
  const auto is_row_or_box = [](const Word& word) {
    return word.text.size() == 3 || word.text.size() == 6 || word.text.size() >= 8;
  };
  bool is_figures = words.size > 1 && std::none_of(words.items.data(),
                                                   words.items.data() + words.size, is_row_or_box);
  for (std::size_t index = 0; index < words.size && row.width() <= kWidestRow; ++index) {
    const std::string_view word = words.items[index].text;
    const bool is_label = index == 0 && word.size() == 2 && words.size != 3;
    row.breaks |= std::uint64_t{1} << row.width();
    is_figures |= word.size() >= 8 && is_date(word);
    if (is_group(word) || (only(word, kCellSymbol) && !is_label)) {
      row.add_each(line, word.substr(0, kWidestRow + 1));
    } else {
      row.add(line, word);
    }
  }
  if (is_figures) row.doubt = Doubt::figures;
  // "123456789 puzzles" must not pass for a row among others that have no remark.
  const bool is_aside = has(words.remark.substr(0, 1), kOpener | kMarkup);
  const bool is_number = words.size == 1 && only(words.items[0].text, kNumeral);
  if (!words.remark.empty() && is_number && !is_aside) row.add(line, words.remark);
}

}  // namespace

bool read_fields(const Line& line, std::string_view text, Row& row) {
  constexpr std::ptrdiff_t kFewestDelimiters = 3;
  constexpr std::size_t kFewestBars = 7;
  if (line.has(kBar) && count(text, kBar) >= kFewestBars) {
    Fields fields = split_at_bars(text);
    drop_double_bars(fields);
    return add_fields(line, fields, RowStyle::table, row);
  }
  for (const char delimiter : {',', ';', '\t'}) {
    if (!line.has(classes_of(delimiter)) || text.find(delimiter) == std::string_view::npos ||
        std::count(text.begin(), text.end(), delimiter) < kFewestDelimiters) {
      continue;
    }
    const Fields fields = split(text, [=](char symbol) { return symbol == delimiter; });
    return add_fields(line, fields, RowStyle::delimited, row);
  }
  return false;
}

bool read_boxes(const Line& line, std::string_view text, Row& row) {
  if (!line.has(kBar)) return false;
  const Fields parts = split_at_bars(text);
  if (parts.size() != 3 && parts.size() != 5) return false;
  // With a sign for blanks in the row, a missing cell is a fault.
  const std::size_t labels = parts.size() == 5 ? 1 : 0;
  for (std::size_t box = labels; box < parts.size() - labels; ++box) {
    if (has(parts[box], kBlankSign)) return false;
  }
  if (add_boxes(line, parts, row) && row.count(Token::Kind::empty) > 0) return true;
  row = Row{};
  return false;
}

bool read_words(const Line& line, std::string_view text, Row& row) {
  constexpr std::size_t kMostCompactWords = 6;
  RowWords words;
  split(text, words);
  const Word* const first = words.items.data();
  if (words.size <= kMostCompactWords &&
      std::any_of(first, first + words.size,
                  [](const Word& word) { return is_group(word.text); })) {
    add_compact(line, words, row);
    return true;
  }
  for (std::size_t index = 0; index < words.size; ++index) {
    if (words.items[index].after_bar) row.breaks |= std::uint64_t{1} << index;
    row.add(line, words.items[index].text);
  }
  return words.size > 0;
}

}  // namespace sudoku::internal::reading
