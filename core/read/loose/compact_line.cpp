#include <algorithm>
#include <cstring>

#include "read/cell_vector.hpp"
#include "read/formats/formats.hpp"
#include "read/loose/grids.hpp"
#include "read/loose/leftovers.hpp"
#include "read/records.hpp"
#include "read/variants/variants.hpp"

namespace sudoku::internal::reading {
namespace {

constexpr std::size_t kSize = kCells;

/// A rule drawn across the page, perhaps with a title in it.
bool is_rule(std::string_view word) {
  const std::size_t strokes = count(word, kStroke);
  if (word.size() == kSize && only(word, kCellSymbol)) return strokes > 2 && !has(word, kNumeral);
  if (count(word, kLetter) >= kShortestGridText) return false;
  return strokes * 2 > word.size() && count(word, kNumeral) < (is_near_whole(word.size()) ? 4 : 9);
}

bool is_four_by_four(std::string_view word) {
  return word.size() == 16 && word.find_first_not_of("01234.") == std::string_view::npos;
}

bool has_four_by_four(std::string_view text) {
  for (std::size_t at = 0; at + 16 <= text.size();) {
    if (is_four_by_four(next_word(text, at, kSeparator))) return true;
  }
  return false;
}

/// For a word that is too long for a 9x9: whole, or with as many blanks as no code or hash has.
bool looks_like_large_grid(std::string_view word) {
  const std::size_t givens = count(word, kGiven | kLetter);
  if (count(word, kCellSymbol | kLetter) + 3 < word.size() || givens < kSide) return false;
  return 4 * givens <= 3 * word.size() ||
         (variant::size_with(word.size()) != 0 &&
          (3 * count(word, kGiven) > word.size() || !has(word, kNumeral)));
}

/// Tells a damaged grid from a hash, a rule or a row of dots that leads to a page number.
bool looks_like_grid(std::string_view word) {
  const std::size_t cells = count(word, kCellSymbol);
  if (is_four_by_four(word)) return has(word, kGiven);
  if (is_rule(word) || (has(word, kPlus) && !has(word, kNumeral))) return false;
  if (word.size() == kSize && count(word, kNumeral) >= 17) return true;
  if (is_near_whole(word.size())) return cells * 2 > word.size();
  if (word.size() > kSize && looks_like_large_grid(word)) return true;
  if (word.size() == 256 || word.size() == 625) return has(word, kBlankSign);
  return word.size() >= kShortestGridText && word.size() - cells <= 3 && count(word, kNumeral) > 3;
}

/// Whether the word ends with a sentence's `.`, `?` or `。`, which is none of their blanks.
bool ends_sentence(const Line& line, std::string_view word) {
  if (word.size() < kSize || (word.back() != '.' && word.back() != '?')) return false;
  const std::size_t blank = word.find(word.back());
  const std::string_view end = word.substr(word.size() - 1);
  return blank + 1 == word.size() ||
         (line.quote(end) == "。" && line.quote(word.substr(blank, 1)) != "。");
}

bool is_in_prose(const Line& line, std::string_view word) {
  return line.has(kWriting) && count(word, kBlankSign) > 1;
}

/// After words of prose, a last dot is a full stop even where dots are blanks.
bool follows_prose(std::string_view before) {
  const std::string_view end = trim(tail(before, kSize), kSpace | kBar);
  return before.ends_with(' ') && count(end, kSpace) > 0 && is(end.back(), kWriting);
}

/// Takes off what is joined to a whole grid without being part of it: Chinese text, which has no
/// spaces, the address before the `?` of a link, Markdown's stars for bold, or a full stop.
std::string_view without_neighbours(const Line& line, std::string_view word) {
  const bool in_link = line.has(kMarkup) && line.has(kLetter);
  const std::size_t query = word.find('?');
  if (in_link && query != std::string_view::npos && query == word.rfind('?') &&
      word.size() != kSize && (query == 0 || has(word.substr(0, query), kLetter))) {
    word.remove_prefix(query + 1);
  }
  const bool is_bold =
      word.size() == kSize + 4 && word.starts_with("**") && word.find('*', 2) == kSize + 2;
  if (is_bold && word.ends_with('*')) return word.substr(2, kSize);
  // Beside other blanks, two stars at one end are what is left of bold.
  if (word.size() == kSize && std::count(word.begin(), word.end(), '*') == 2 &&
      count(word, kBlankSign) > 2) {
    if (word.starts_with("**")) return word.substr(2);
    if (word.ends_with("**")) return word.substr(0, kSize - 2);
  }
  for (std::size_t at = 0; at < word.size();) {
    const std::string_view piece = next_word(word, at, kNonAscii);
    if (ends_sentence(line, piece) && (piece.size() > kSize || is_in_prose(line, piece)))
      return piece.substr(0, piece.size() - 1);
    if (piece.size() == kSize) return piece;
  }
  return word.size() == kSize ? word : trim(word, kNonAscii);
}

/// A grid in which a separator stands for a cell falls into two words; this gives both.
std::string_view with_other_half(std::string_view part, std::string_view word) {
  const std::size_t start = offset_in(part, word);
  const std::size_t end = start + word.size();
  if (word.size() >= kSize) return word;
  if (has(part.substr(end, 1), kSeparator) && skip(part, end + 1, kCellSymbol) == start + kSize) {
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
  if (Grid grid;
      word.size() == kSize && !ends_sentence(line, word) && read_plain_cells(word.data(), grid)) {
    Find& find = finds.emplace_back();
    find.place = line.place(word);
    find.position.givens = grid;
    find.has_blanks = std::memchr(grid.data(), kBlank, kSize) != nullptr;
    return true;
  }
  const std::string_view cells = with_other_half(part, without_neighbours(line, word));
  if (!looks_like_grid(cells)) return false;
  word = cells;
  const bool has_full_stop = word.size() == kSize + 1 && word.back() == '.' &&
                             follows_prose(part.substr(0, offset_in(part, word)));
  Find& find = finds.emplace_back(find_of_word(line, has_full_stop ? word.substr(0, kSize) : word));
  if (has_full_stop && !find.remark)
    find.remark = diagnostic_at(find.place, DiagnosticCode::full_stop);
  find.faint = word.size() < kSize && !is_near_whole(word.size());
  find.has_blanks |= find.faint && !(find.other && find.evidence == variant::Evidence::sure);
  return true;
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
  auto puzzle = std::find_if(begin, finds.end(),
                             [](const Find& find) { return find.has_blanks && !find.faint; });
  for (auto find = begin; find != finds.end(); ++find) {
    if (!find->faint) continue;
    if (puzzle == finds.end()) puzzle = find;
    // A small puzzle has its solution beside it.
    find->faint = find != puzzle && !(find->other && find->size() == puzzle->size());
  }
  finds.erase(std::remove_if(begin, finds.end(), [](const Find& find) { return find.faint; }),
              finds.end());
}

/// Reads the word at `start` if it begins a format that identifies itself. Returns where that ends.
std::size_t read_format(const Line& line, std::string_view part, std::size_t start, Finds& finds) {
  for (const auto format : {read_opensudoku, read_hodoku, read_numbered_killer, read_ruled_line,
                            read_solo, read_constraints, read_sudoku_coach, read_sudoku_exchange,
                            read_sudokuwiki, read_candidates}) {
    const std::size_t size = format(line, part.substr(0, start), part.substr(start), finds);
    if (size > 0) return start + size;
  }
  return 0;
}

/// `7,12E+078` falls into two words; this gives both.
std::string_view with_decimal_comma(std::string_view part, std::string_view word) {
  const std::size_t start = offset_in(part, word);
  const bool is_fraction = start >= 2 && part[start - 1] == ',' && is(part[start - 2], kGiven) &&
                           (is(word[1], kNumeral) || word[0] == '0');
  return is_fraction ? part.substr(start - 2, word.size() + 2) : word;
}

/// A rounded number is the solution beside a puzzle, and some other number beside both. Otherwise
/// the first is the puzzle.
void settle_rounded_numbers(Finds& finds, std::size_t first) {
  const auto begin = finds.begin() + static_cast<std::ptrdiff_t>(first);
  const auto is_number = [](const Find& find) { return find.says(DiagnosticCode::rounded_number); };
  const auto number = std::find_if(begin, finds.end(), is_number);
  if (number == finds.end()) return;
  const auto has_other = [&](bool has_blanks) {
    return std::any_of(begin, finds.end(), [&](const Find& find) {
      return !is_number(find) && find.has_blanks == has_blanks;
    });
  };
  if (!has_other(true)) {
    number->has_blanks = true;
  } else if (has_other(false)) {
    finds.erase(std::remove_if(begin, finds.end(), is_number), finds.end());
  }
}

/// `is_short`: the part has room only for a rounded number.
bool find_compact_grids(const Line& line, std::string_view part, bool is_short, Finds& finds) {
  const std::size_t first = finds.size();
  std::string_view stub;
  std::size_t at = 0;
  for (std::size_t previous_end = 0; at < part.size();) {
    const std::size_t start = skip(part, at, kSeparator);
    if (finds.size() > first && line.has(kMarkup) &&
        part.substr(at, start - at).find(" #") != std::string_view::npos)
      break;
    // Chinese has no spaces, so one word may hold many grids, and is not searched anew for each.
    const std::string_view reach =
        line.has(kNonAscii) ? part.substr(0, start + kSize * kSize) : part;
    at = seek(reach, skip_plain_cells(reach, start), kSeparator);
    std::string_view word = part.substr(start, at - start);
    // Each format has a colon, markup or a plus, or a name, or else is much longer than a grid.
    const bool may_name_format =
        word.starts_with("SCv") ||
        (line.has(kLetter) && word.starts_with('.') && word.find('~') < word.size()) ||
        (!is_short && word.size() != kSize &&
         (line.has(kBar | kMarkup | kPlus) || part.size() - start >= 2 * kSize));
    if (const std::size_t end = may_name_format ? read_format(line, part, start, finds) : 0) {
      at = previous_end = end;
    } else if (read_regions(line, word, first, finds)) {
      previous_end = at;
    } else if (is_rounded(word)) {
      finds.push_back(rounded_number(line, with_decimal_comma(part, word)));
    } else if (!is_short && (word.size() >= kShortestGridText || is_four_by_four(word)) &&
               add_find(line, part, word, finds)) {
      const Caption caption = caption_of(key_in(part.substr(previous_end, start - previous_end)));
      if (caption == Caption::solution) finds.back().caption = caption;
      at = previous_end = offset_in(part, word) + word.size();
    } else if (!is_short && is_stub(word)) {
      stub = word;
    }
  }
  drop_fragments(finds, first);
  // The solution must not pass for the puzzle when little is left of that.
  if (!stub.empty() && finds.size() == first + 1 && !finds.back().has_blanks) {
    finds.back().caption = Caption::solution;
    finds.push_back(missing_puzzle(line, stub));
  }
  if (finds.size() == first) return false;
  warn_of_comment(line, part.substr(at), finds);
  return true;
}

}  // namespace

bool find_grids(const Line& line, std::string_view part, Finds& finds) {
  if (line.has(kMarkup | kQuote) && find_pointing_killers(line, part, finds)) return true;
  const bool is_short = part.size() < kShortestGridText && !has_four_by_four(part) &&
                        !(line.has(kBar | kMarkup) && (has(part, kLetter) || part.find('x') == 1 ||
                                                       trim(part).starts_with(':')));
  if (is_short && !(line.has(kLetter) && has(part, kNumeral))) return false;
  const std::size_t first = finds.size();
  if (!find_compact_grids(line, part, is_short, finds))
    return !is_short && find_spaced_grids(line, part, finds);
  // A compact solution may have its puzzle beside it in another form.
  const bool is_lone_solution = finds.size() == first + 1 && !finds.back().has_blanks;
  if (is_lone_solution &&
      part.size() > (finds.back().says(DiagnosticCode::rounded_number) ? 1 : 2) * kSize &&
      find_spaced_grids(line, part, finds)) {
    std::stable_sort(
        finds.begin() + static_cast<std::ptrdiff_t>(first), finds.end(),
        [](const Find& left, const Find& right) { return left.place.column < right.place.column; });
  }
  settle_rounded_numbers(finds, first);
  return true;
}

void warn_of_comment(const Line& line, std::string_view text, Finds& finds) {
  for (std::size_t at = 0; at < text.size();) {
    const std::size_t start = seek(text, at, kCellSymbol);
    at = skip(text, start, kCellSymbol);
    const std::string_view word = text.substr(start, at - start);
    if (!is_near_whole(word.size()) || !has(word, kBlankSign) || !looks_like_grid(word)) continue;
    const Find find = find_of_word(line, word);
    if (finds.empty() || !fills_in(find, finds[0])) return finds.push_back(passed_over(find.place));
  }
}

}  // namespace sudoku::internal::reading
