#include <algorithm>
#include <cstring>

#include "read/cell_vector.hpp"
#include "read/entries.hpp"
#include "read/one_line.hpp"

namespace sudoku::internal::reading {
namespace {

constexpr std::size_t kSize = kCells;

/// A rule drawn across the page, perhaps with a title in it.
bool is_rule(std::string_view word) {
  const std::size_t strokes = count(word, kStroke);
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
/// spaces, the address before the `?` of a link, or Markdown's stars for bold.
std::string_view without_neighbours(std::string_view word, bool in_link) {
  const std::size_t query = word.find('?');
  if (in_link && query != std::string_view::npos && query == word.rfind('?') &&
      word.size() != kSize && (query == 0 || has(word.substr(0, query), kLetter))) {
    word.remove_prefix(query + 1);
  }
  const bool is_bold =
      word.size() == kSize + 4 && word.starts_with("**") && word.find('*', 2) == kSize + 2;
  if (is_bold && word.ends_with('*')) return word.substr(2, kSize);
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

/// The word as a grid, if it is like one. A damaged one may turn out to reach past the word.
bool add_find(const Line& line, std::string_view part, std::string_view& word, Finds& finds) {
  if (Grid grid; word.size() == kSize && read_plain_cells(word.data(), grid)) {
    Find& find = finds.emplace_back();
    find.position = line.position(word);
    find.grid = grid;
    find.has_blanks = std::memchr(grid.data(), kBlank, kSize) != nullptr;
    return true;
  }
  const std::string_view cells =
      with_other_half(part, without_neighbours(word, line.has(kMarkup) && line.has(kLetter)));
  if (!looks_like_grid(cells)) return false;
  word = cells;
  Entries entries;
  entries.add_each(line, word.substr(0, kSize));
  Find& find = finds.emplace_back(find_of_list(entries, word.size()));
  find.faint = word.size() < kSize && !is_near_whole(word.size());
  find.has_blanks |= find.faint;
  return true;
}

/// What is left of a puzzle that was cut short.
bool is_stub(std::string_view word) {
  return word.size() >= 15 && only(word, kCellSymbol) && has(word, kBlankSign) && has(word, kGiven);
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
  std::string_view stub;
  for (std::size_t at = 0, previous_end = 0; at < part.size();) {
    const std::size_t start = skip(part, at, kSeparator);
    at = seek(part, skip_plain_cells(part, start), kSeparator);
    std::string_view word = part.substr(start, at - start);
    if (word.size() < kShortestGridText) {
      if (is_stub(word)) stub = word;
      continue;
    }
    const std::string_view before = part.substr(previous_end, start - previous_end);
    if (finds.size() > first && before.size() > 1 && before.find(" #") != std::string_view::npos) {
      break;
    }
    if (add_find(line, part, word, finds) && role_of(key_in(before)) == Role::solution) {
      finds.back().role = Role::solution;
    }
    at = std::max(at, offset_in(part, word) + word.size());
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
