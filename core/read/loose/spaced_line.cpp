#include <algorithm>

#include "read/limits.hpp"
#include "read/loose/grids.hpp"
#include "read/loose/row.hpp"
#include "read/loose/tokens.hpp"
#include "read/variants/finds.hpp"

namespace sudoku::internal::reading {
namespace {

using Words = std::vector<std::string_view>;
using Stretch = std::span<const std::string_view>;

constexpr std::size_t kListSize = kCells;

/// Fields of a spreadsheet's line, where an empty one is a blank; none unless there are many.
Words split_at_delimiter(std::string_view text) {
  for (const char delimiter : {',', ';', '\t'}) {
    const auto delimiters =
        static_cast<std::size_t>(std::count(text.begin(), text.end(), delimiter));
    if (delimiters < kWidestRow || has(text, kOpener)) continue;
    Words fields;
    for (std::size_t at = 0; at <= text.size();) {
      const std::size_t end = std::min(text.find(delimiter, at), text.size());
      fields.push_back(trim(text.substr(at, end - at), kSpace | kQuote));
      at = end + 1;
    }
    const auto empties = std::count(fields.begin(), fields.end(), std::string_view{});
    // Words serve as well when blanks have a sign, and they allow a delimiter at the end.
    if (empties > 1 || (empties == 1 && fields.size() == kListSize)) return fields;
  }
  return {};
}

Words split_into_words(std::string_view text) {
  Words words;
  for (std::size_t at = 0; at < text.size();) {
    std::string_view word = next_word(text, at, kSeparator);
    const std::size_t start = offset_in(text, word);
    // A string in code has its line ends written out.
    if (start > 0 && text[start - 1] == '\\' && has(word.substr(0, 1), kLetter)) {
      word.remove_prefix(1);
    }
    if (!word.empty()) words.push_back(word);
  }
  return words;
}

/// The cells in most words: 1, 3 or 9.
std::size_t cells_in_a_word(const Words& words) {
  std::array<std::size_t, kSide + 1> cells{};
  for (const std::string_view word : words) {
    if (word.size() <= kSide && only(word, kCellSymbol)) cells[word.size()] += word.size();
  }
  if (cells[kSide] > std::max(cells[1], cells[3])) return kSide;
  return cells[3] > cells[1] ? 3 : 1;
}

/// The longest run of words that are about the right size, so not a title, hash or rating.
Stretch longest_stretch(const Words& words, std::size_t unit) {
  const auto belongs = [unit](std::string_view word) {
    if (unit == 1) return word.size() <= 2 || read_token(word).is_cell();
    return word.size() + 1 >= unit && word.size() <= unit + 1 &&
           count(word, kCellSymbol) + 1 >= word.size();
  };
  Stretch longest;
  for (auto start = words.begin(); start != words.end();) {
    const auto end = std::find_if_not(start, words.end(), belongs);
    const Stretch stretch(&*start, static_cast<std::size_t>(end - start));
    if (stretch.size() > longest.size()) longest = stretch;
    start = std::find_if(end, words.end(), belongs);
  }
  // On a large board, two numerals may be a cell.
  const bool is_large = std::max(variant::size_with(longest.size() - 1),
                                 variant::size_with(longest.size() - 2)) > kSide;
  const auto is_label = [&](std::string_view word) {
    const int number = number_in(word);
    return word.size() == 2 && word != "-1" && variant::size_with(longest.size()) == 0 &&
           !(is_large && number > kSide && number <= variant::kLargestSize);
  };
  if (unit == 1 && longest.size() > kListSize && is_label(longest.front())) {
    longest = longest.subspan(1);
  }
  if (unit == 1 && longest.size() > kListSize && is_label(longest.back())) {
    longest = longest.first(longest.size() - 1);
  }
  return longest;
}

/// The first cell of a group that does not begin at a box's edge.
std::optional<std::size_t> uneven_cell(Stretch words, std::size_t unit) {
  const auto gap_before = [words](std::size_t index) {
    const char* const end = words[index - 1].data() + words[index - 1].size();
    return std::string_view(end, static_cast<std::size_t>(words[index].data() - end));
  };
  const auto mark_in = [](std::string_view gap) { return trim(gap, kSpace | kQuote); };
  std::size_t cell = 0;
  for (std::size_t index = 1; index < words.size(); ++index) {
    cell += unit == 1 ? 1 : words[index - 1].size();
    const bool starts_group = unit > 1 || mark_in(gap_before(index)) != mark_in(gap_before(1));
    if (starts_group && cell % 3 != 0) return cell;
  }
  return std::nullopt;
}

/// One row of a pencil-mark grid can have as many digits as a whole grid.
bool are_pencil_marks(Stretch words) {
  return std::all_of(words.begin(), words.end(), [](std::string_view word) {
    return only(word, kGiven) && std::is_sorted(word.begin(), word.end());
  });
}

/// Dashes, or nothing, with spaces or delimiters between them.
bool is_rule(const Tokens& tokens, std::size_t cells) {
  if (tokens.count(Token::Kind::given) > 0) return false;
  const char sign = tokens.items().front().sign;
  return cells != kListSize || sign == ' ' || is(sign, kStroke);
}

void add_find(const Line& line, Stretch words, std::size_t unit, Finds& finds) {
  if (unit > 1 && are_pencil_marks(words)) return;
  Tokens tokens;
  std::size_t cells = 0;
  for (const std::string_view word : words) {
    if (cells < kMaxHeldCells) unit == 1 ? tokens.add(line, word) : tokens.add_each(line, word);
    cells += unit == 1 ? 1 : word.size();
  }
  const int size = variant::size_with(cells);
  const auto large_digits =
      std::count_if(tokens.items().begin(), tokens.items().end(), [size](const Token& token) {
        return size > kSide && number_of(token) > kSide && number_of(token) <= size;
      });
  if (cells <= kWidestRow || (tokens.count_cells() + large_digits) * 2 <= tokens.items().size() ||
      is_rule(tokens, cells)) {
    return;
  }
  Find& find = finds.emplace_back(find_of_list(tokens, cells));
  if (const auto cell = uneven_cell(words, unit); cell && !find.remark) {
    find.remark = diagnostic_at(tokens.items()[*cell].place, DiagnosticCode::uneven_row,
                                {(*cell - 1) / kSide + 1});
  }
}

void find_in_field(const Line& line, std::string_view field, Finds& finds) {
  if (field.size() <= kWidestRow) return;
  Words words = split_at_delimiter(field);
  if (words.empty()) words = split_into_words(field);
  const std::size_t unit = cells_in_a_word(words);
  Stretch stretch = longest_stretch(words, unit);
  if (stretch.empty()) return;
  // A puzzle and then its solution, with nothing to set them apart.
  const Stretch second_half = stretch.last(stretch.size() / 2);
  if (stretch.size() * unit == 2 * kListSize &&
      std::all_of(second_half.begin(), second_half.end(),
                  [](std::string_view word) { return !word.empty() && only(word, kGiven); })) {
    add_find(line, stretch.first(second_half.size()), unit, finds);
    stretch = second_half;
  }
  add_find(line, stretch, unit, finds);
}

}  // namespace

bool find_spaced_grids(const Line& line, std::string_view part, Finds& finds) {
  const std::size_t first = finds.size();
  if (count(part, kCellSymbol) + count(part, kComma | kSpace) <= kWidestRow) return false;
  if (is_row_of_marks(part)) return false;
  // A grid may be one field among others, or the fields may be its cells or rows.
  for (const std::string_view delimiters : {"\"", "\t:=#", ",;"}) {
    if (part.find_first_of(delimiters) == std::string_view::npos) continue;
    for (std::size_t at = 0; at < part.size();) {
      const std::size_t end = std::min(part.find_first_of(delimiters, at), part.size());
      find_in_field(line, part.substr(at, end - at), finds);
      at = end + 1;
    }
    if (finds.size() > first) return true;
  }
  find_in_field(line, part, finds);
  return finds.size() > first;
}

}  // namespace sudoku::internal::reading
