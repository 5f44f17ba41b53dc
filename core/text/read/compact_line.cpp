#include <algorithm>

#include "text/read/entries.hpp"
#include "text/read/one_line.hpp"

namespace sudoku::internal::reading {
namespace {

constexpr std::size_t kSize = kCells;

/// A rule drawn across the page, perhaps with a title in it.
bool is_rule(std::string_view word) {
  const auto strokes =
      static_cast<std::size_t>(std::count_if(word.begin(), word.end(), [](char each) {
        return each == '-' || each == '_' || each == '*';
      }));
  if (word.size() == kSize && only(word, kCellSymbol)) return strokes > 2 && !has(word, kNumeral);
  return strokes * 2 > word.size() && count(word, kNumeral) < (is_near_whole(word.size()) ? 4 : 9);
}

/// Tells a damaged grid from a hash, a rule or a row of dots that leads to a page number.
bool looks_like_grid(std::string_view word) {
  const std::size_t cells = count(word, kCellSymbol);
  if (is_rule(word) || (has(word, kPlus) && !has(word, kNumeral))) return false;
  if (word.size() == kSize && count(word, kNumeral) >= 17) return true;
  if (is_near_whole(word.size())) return cells * 2 > word.size();
  if (word.size() == 256 || word.size() == 625) return cells * 3 > word.size();
  return word.size() >= kShortestGridText && word.size() - cells <= 3 && count(word, kNumeral) > 3;
}

/// Takes off what is joined to a whole grid without being part of it: Chinese text, which has no
/// spaces, or the address before the `?` of a link.
std::string_view without_neighbours(std::string_view word, bool in_link) {
  if (const std::size_t query = word.find('?');
      in_link && query != std::string_view::npos &&
      (query == 0 ? word.size() == kSize + 1 && word.rfind('?') == 0
                  : has(word.substr(0, query), kLetter))) {
    word.remove_prefix(query + 1);
  }
  if (!has(word, kNonAscii)) return word;
  for (std::size_t at = 0; at < word.size();) {
    const std::string_view piece = next_word(word, at, kNonAscii);
    if (piece.size() == kSize) return piece;
  }
  return word.size() == kSize ? word : trim(word, kNonAscii);
}

/// A grid in which a separator stands for a cell falls into two words; this gives both.
std::string_view with_other_half(std::string_view part, std::string_view word) {
  const std::size_t start = offset_in(part, word);
  const std::size_t end = start + word.size();
  if (word.size() >= kSize) return word;
  if (end < part.size() && skip(part, end + 1, kCellSymbol) == start + kSize) {
    return part.substr(start, kSize);
  }
  const bool fits_before = end >= kSize && (end == kSize || is(part[end - kSize - 1], kSeparator));
  if (fits_before && skip(part, end - kSize, kCellSymbol) + 1 == start) {
    return part.substr(end - kSize, kSize);
  }
  return word;
}

/// Fills the grid, and tells whether the word is 81 digits and dots: the usual case, kept quick.
bool read_plain(std::string_view word, Find& find) {
  if (word.size() != kSize) return false;
  std::uint8_t unusual = 0;
  std::uint8_t blanks = 0;
  Grid grid;
  for (std::size_t at = 0; at < kSize; ++at) {
    const auto digit = static_cast<Digit>(word[at] == '.' ? 0 : word[at] - '0');
    unusual |= digit > kSide ? 1U : 0U;
    blanks |= digit == kBlank ? 1U : 0U;
    grid[at] = digit;
  }
  find.grid = grid;
  find.has_blanks = blanks != 0;
  return unusual == 0;
}

Find read_any(const Line& line, std::string_view word) {
  Entries entries;
  entries.add_each(line, word.substr(0, kSize));
  return find_of_list(entries, word.size());
}

/// The key just before a grid, as in `solution: ...` or `<solution>...`.
std::string_view key_in(std::string_view before) {
  before = trim(before, kSpace | kQuote);
  if (before.empty() || !is(before.back(), kBar | kMarkup)) return {};
  before = trim(before, kSeparator);
  std::size_t start = before.size();
  while (start > 0 && !is(before[start - 1], kSeparator)) --start;
  return before.substr(start);
}

/// A word much shorter than a grid is an id when there is a puzzle beside it, and a damaged
/// puzzle, once, when there is none.
void drop_fragments(Finds& finds, std::size_t first) {
  const auto begin = finds.begin() + static_cast<std::ptrdiff_t>(first);
  bool has_puzzle = std::any_of(begin, finds.end(),
                                [](const Find& find) { return find.has_blanks && !find.faint; });
  for (auto find = begin; find != finds.end(); ++find) {
    if (!find->faint || has_puzzle) continue;
    find->faint = false;
    has_puzzle = true;
  }
  finds.erase(std::remove_if(begin, finds.end(), [](const Find& find) { return find.faint; }),
              finds.end());
}

}  // namespace

bool find_compact_grids(const Line& line, std::string_view part, Finds& finds) {
  const std::size_t first = finds.size();
  const bool in_link =
      line.has(kMarkup) && part.find('/') != std::string_view::npos && line.has(kLetter);
  std::size_t previous_end = 0;
  std::string_view stub;
  for (std::size_t at = 0; at < part.size();) {
    std::string_view word = next_word(part, at, kSeparator);
    if (word.size() < kShortestGridText) {
      if (word.size() >= 15 && only(word, kCellSymbol) && has(word, kBlankSign) &&
          has(word, kGiven))
        stub = word;
      continue;
    }
    const std::string_view before = part.substr(previous_end, offset_in(part, word) - previous_end);
    if (finds.size() > first && before.find(" #") != std::string_view::npos) break;
    Find find{line.position(word)};
    if (!read_plain(word, find)) {
      word = with_other_half(part, without_neighbours(word, in_link));
      at = std::max(at, offset_in(part, word) + word.size());
      if (!looks_like_grid(word)) continue;
      find = read_any(line, word);
      find.faint = word.size() < kSize && !is_near_whole(word.size());
      find.has_blanks |= find.faint;
    }
    if (role_of(key_in(before)) == Role::solution) find.role = Role::solution;
    finds.push_back(std::move(find));
    previous_end = at;
  }
  drop_fragments(finds, first);
  // The solution must not pass for the puzzle when little is left of that.
  if (!stub.empty() && finds.size() == first + 1 && !finds.back().has_blanks) {
    finds.back().role = Role::solution;
    finds.push_back(missing_puzzle(line, stub));
  }
  return finds.size() > first;
}

}  // namespace sudoku::internal::reading
