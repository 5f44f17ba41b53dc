#include "read/loose/comments.hpp"

#include "read/limits.hpp"
#include "read/loose/row.hpp"

namespace sudoku::internal::reading {

bool is_comment(std::string_view text) {
  if (text.starts_with("//") || text.starts_with('%') || text.starts_with("<!--")) return true;
  if (!text.starts_with('#')) return false;
  if (is_row_of_marks(text)) return false;
  // It may be the sign for a blank.
  if (only(text, kMarkup | kGiven) && count(text, kGiven) > 3 && count(text, kMarkup) > 3)
    return false;
  // `#12 ...` numbers a puzzle, and `#p=...` is the end of a link to one.
  const std::size_t end = seek(text, 1, kSeparator);
  const std::string_view tag = text.substr(1, end - 1);
  if (tag.empty() || tag.size() > kSide || count(text.substr(end), kCellSymbol) < 4) return true;
  return text[end] != '=' && (!only(tag, kNumeral) || count(text, kSpace) >= kSide);
}

bool is_list_title(std::string_view text) {
  constexpr std::string_view kOpening = "# puzzle ";
  if (!text.starts_with(kOpening)) return false;
  text.remove_prefix(kOpening.size());
  return number_in(take_field(text, ':')) > 0 &&
         (text.size() == kCells + 1 ||
          std::holds_alternative<variant::Position>(variant::from_line(trim(text))));
}

void CommentedGrids::add(const Line& line, std::string_view text, Records& records) {
  // Far more than the tallest grid takes, and a multiple of every usual height.
  constexpr std::size_t kMostLines = 1170;
  constexpr std::size_t kLongestLine = std::size_t{12} * kCells;
  std::string_view content = text;
  while (content.starts_with("<!--") ||
         (!content.empty() && content.find_first_of("#/% \t") == 0)) {
    content.remove_prefix(content[0] == '<' ? 4 : 1);
  }
  if (content.ends_with("-->")) content.remove_suffix(3);
  const bool may_begin = count(content, kNumeral | kBar | kComma | kCellSymbol) >= kSide / 2;
  if (content.size() > kLongestLine || (idle() && !may_begin)) return;
  // Symbols, which need no decoding again; all that matters of a word is that it is one.
  for (const char symbol : content) text_ += is(symbol, kNonAscii) ? 'w' : symbol;
  text_ += '\n';
  places_.push_back(line.place(content));
  if (places_.size() == kMostLines) end(records);
}

void CommentedGrids::end(Records& records) {
  if (count(text_, kGiven) >= kFewestGivens) {
    const Batch batch = read_all(text_);
    for (std::size_t index = 0; index < batch.grids.size(); ++index) {
      if (count_givens(batch.grids[index]) == kCells) continue;
      records.add(passed_over(places_[static_cast<std::size_t>(batch.lines[index] - 1)]));
    }
  }
  text_.clear();
  places_.clear();
}

}  // namespace sudoku::internal::reading
