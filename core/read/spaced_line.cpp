#include <algorithm>
#include <array>
#include <span>
#include <vector>

#include "read/entries.hpp"
#include "read/limits.hpp"
#include "read/one_line.hpp"
#include "read/row.hpp"

namespace sudoku::internal::reading {
namespace {

using Tokens = std::vector<std::string_view>;
using Stretch = std::span<const std::string_view>;

constexpr std::size_t kSize = kCells;

/// Fields of a spreadsheet's line, where an empty one is a blank; none unless there are many.
Tokens split_at_delimiter(std::string_view text) {
  for (const char delimiter : {',', ';', '\t'}) {
    const auto delimiters =
        static_cast<std::size_t>(std::count(text.begin(), text.end(), delimiter));
    if (delimiters < kWidestRow || has(text, kOpener)) continue;
    Tokens fields;
    for (std::size_t at = 0; at <= text.size();) {
      const std::size_t end = std::min(text.find(delimiter, at), text.size());
      fields.push_back(trim(text.substr(at, end - at), kSpace | kQuote));
      at = end + 1;
    }
    const auto empties = std::count(fields.begin(), fields.end(), std::string_view{});
    // Words serve as well when blanks have a sign, and they allow a delimiter at the end.
    if (empties > 1 || (empties == 1 && fields.size() == kSize)) return fields;
  }
  return {};
}

Tokens split_into_words(std::string_view text) {
  Tokens words;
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

/// The cells in most tokens: 1, 3 or 9.
std::size_t cells_in_a_token(const Tokens& tokens) {
  std::array<std::size_t, kSide + 1> cells{};
  for (const std::string_view token : tokens) {
    if (token.size() <= kSide && only(token, kCellSymbol)) cells[token.size()] += token.size();
  }
  if (cells[kSide] > std::max(cells[1], cells[3])) return kSide;
  return cells[3] > cells[1] ? 3 : 1;
}

/// The longest run of tokens that are about the right size, so not a title, hash or rating.
Stretch longest_stretch(const Tokens& tokens, std::size_t unit) {
  const auto belongs = [unit](std::string_view token) {
    if (unit == 1) return token.size() <= 2 || read_entry(token).is_cell();
    return token.size() + 1 >= unit && token.size() <= unit + 1 &&
           count(token, kCellSymbol) + 1 >= token.size();
  };
  Stretch longest;
  for (auto start = tokens.begin(); start != tokens.end();) {
    const auto end = std::find_if_not(start, tokens.end(), belongs);
    const Stretch stretch(&*start, static_cast<std::size_t>(end - start));
    if (stretch.size() > longest.size()) longest = stretch;
    start = std::find_if(end, tokens.end(), belongs);
  }
  const auto is_label = [](std::string_view token) { return token.size() == 2 && token != "-1"; };
  if (unit == 1 && longest.size() > kSize && is_label(longest.front())) {
    longest = longest.subspan(1);
  }
  if (unit == 1 && longest.size() > kSize && is_label(longest.back())) {
    longest = longest.first(longest.size() - 1);
  }
  return longest;
}

/// The first cell of a group that does not begin at a box's edge.
std::optional<std::size_t> uneven_cell(Stretch tokens, std::size_t unit) {
  const auto gap_before = [tokens](std::size_t index) {
    const char* const end = tokens[index - 1].data() + tokens[index - 1].size();
    return std::string_view(end, static_cast<std::size_t>(tokens[index].data() - end));
  };
  const auto mark_in = [](std::string_view gap) { return trim(gap, kSpace | kQuote); };
  std::size_t cell = 0;
  for (std::size_t index = 1; index < tokens.size(); ++index) {
    cell += unit == 1 ? 1 : tokens[index - 1].size();
    const bool starts_group = unit > 1 || mark_in(gap_before(index)) != mark_in(gap_before(1));
    if (starts_group && cell % 3 != 0) return cell;
  }
  return std::nullopt;
}

/// One row of a pencil-mark grid can have as many digits as a whole grid.
bool are_candidates(Stretch tokens) {
  return std::all_of(tokens.begin(), tokens.end(), [](std::string_view token) {
    return only(token, kGiven) && std::is_sorted(token.begin(), token.end());
  });
}

/// Dashes, or nothing, with spaces or delimiters between them.
bool is_rule(const Entries& entries, std::size_t cells) {
  if (entries.count(Entry::Kind::given) > 0) return false;
  const char sign = entries.items().front().sign;
  return cells != kSize || sign == ' ' || is(sign, kStroke);
}

void add_find(const Line& line, Stretch tokens, std::size_t unit, Finds& finds) {
  if (unit > 1 && are_candidates(tokens)) return;
  Entries entries;
  std::size_t cells = 0;
  for (const std::string_view token : tokens) {
    if (cells < kMaxHeldCells) unit == 1 ? entries.add(line, token) : entries.add_each(line, token);
    cells += unit == 1 ? 1 : token.size();
  }
  if (cells <= kWidestRow || entries.count_cells() * 2 <= entries.items().size() ||
      is_rule(entries, cells)) {
    return;
  }
  Find& find = finds.emplace_back(find_of_list(entries, cells));
  if (const auto cell = uneven_cell(tokens, unit); cell && !find.fault) {
    find.fault = diagnostic_at(entries.items()[*cell].position, DiagnosticCode::uneven_row,
                               {(*cell - 1) / kSide + 1});
  }
}

void find_in_field(const Line& line, std::string_view field, Finds& finds) {
  if (field.size() <= kWidestRow) return;
  Tokens tokens = split_at_delimiter(field);
  if (tokens.empty()) tokens = split_into_words(field);
  const std::size_t unit = cells_in_a_token(tokens);
  Stretch stretch = longest_stretch(tokens, unit);
  if (stretch.empty()) return;
  // A puzzle and then its solution, with nothing to set them apart.
  const Stretch second_half = stretch.last(stretch.size() / 2);
  if (stretch.size() * unit == 2 * kSize &&
      std::all_of(second_half.begin(), second_half.end(),
                  [](std::string_view token) { return !token.empty() && only(token, kGiven); })) {
    add_find(line, stretch.first(second_half.size()), unit, finds);
    stretch = second_half;
  }
  add_find(line, stretch, unit, finds);
}

}  // namespace

bool find_spaced_grids(const Line& line, std::string_view part, Finds& finds) {
  const std::size_t first = finds.size();
  if (count(part, kCellSymbol) + count(part, kComma | kSpace) <= kWidestRow) return false;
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
