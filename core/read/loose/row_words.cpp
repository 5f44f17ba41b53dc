#include <algorithm>
#include <array>

#include "read/loose/row.hpp"

namespace sudoku::internal::reading {
namespace {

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
  if (!words.remark.empty()) row.add(line, words.remark);
}

}  // namespace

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
