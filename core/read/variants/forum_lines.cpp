// The killers and jigsaws that forums write in one line.

#include <algorithm>
#include <map>

#include "read/loose/grids.hpp"
#include "read/variants/finds.hpp"
#include "read/variants/variants.hpp"

namespace sudoku::internal::reading {
namespace {

constexpr const char* kKillerFormat = "one-line killer";

/// As the neighbours lie around a cell, whose own place is the space.
constexpr std::string_view kPointers = "`^'< >,v.";

/// By any label that the cells of one cage share.
using CagesByLabel = std::map<int, variant::Cage>;

Find find_of_killer(TextPlace place, const CagesByLabel& cages, bool has_diagonals) {
  variant::Position killer{{.diagonal = has_diagonals}, variant::Digits(kCells)};
  for (const auto& [label, cage] : cages) {
    if (cage.sum != 0) killer.rules.cages.push_back(cage);
  }
  if (killer.rules.cages.empty()) return bad_format(place, kKillerFormat);
  return find_of(place, variant::checked(std::move(killer)));
}

bool is_pointer(char symbol) {
  return symbol != ' ' && kPointers.find(symbol) != std::string_view::npos;
}

/// -1 if the symbol is none.
int sum_of(char symbol) {
  constexpr int kFirstSmallLetter = 36;
  if (symbol >= 'a') return symbol <= 'j' ? symbol - 'a' + kFirstSmallLetter : -1;
  return variant::digit_of(symbol);
}

Find find_of_pointers(TextPlace place, std::string_view text) {
  if (text.size() != kCells) return bad_format(place, kKillerFormat);
  CagesByLabel cages;
  for (Cell cell = 0; cell < kCells; ++cell) {
    Cell head = cell;
    for (int steps = 0; is_pointer(text[head]); ++steps) {
      const auto way = static_cast<int>(kPointers.find(text[head]));
      const int row = row_of(head) + way / 3 - 1;
      const int column = column_of(head) + way % 3 - 1;
      if (steps == kCells || std::min(row, column) < 0 || std::max(row, column) >= kSide) {
        return bad_format(place, kKillerFormat);
      }
      head = cell_at(row, column);
    }
    if (sum_of(text[head]) < 0) return bad_format(place, kKillerFormat);
    cages[head].sum = sum_of(text[head]);
    cages[head].cells.push_back(cell);
  }
  return find_of_killer(place, cages, false);
}

/// The pointers that are no letter, blank or delimiter elsewhere.
std::ptrdiff_t count_sure_pointers(std::string_view text) {
  return std::count_if(text.begin(), text.end(),
                       [](char symbol) { return symbol == '^' || is(symbol, kMarkup | kQuote); });
}

/// A comma is a pointer too, so other columns show only by the length.
std::string_view without_columns(std::string_view run) {
  std::string_view best = run;
  std::ptrdiff_t most = 0;
  for (std::size_t at = 0; at + kCells <= run.size(); ++at) {
    if ((at > 0 && run[at - 1] != ',') || (at + kCells < run.size() && run[at + kCells] != ','))
      continue;
    const std::string_view field = run.substr(at, kCells);
    const auto pointers = count_sure_pointers(field);
    if (pointers > most) best = field;
    most = std::max(most, pointers);
  }
  return best;
}

/// Regions lie together, so many neighbours are equal. In a solution none are, and in a puzzle only
/// its blanks, which outnumber a region's cells.
bool is_layout(std::string_view word, int size) {
  int equal_neighbours = 0;
  for (std::size_t cell = 1; cell < word.size(); ++cell)
    equal_neighbours += word[cell] == word[cell - 1] ? 1 : 0;
  if (equal_neighbours < size || !std::all_of(word.begin(), word.end(), [](char symbol) {
        return variant::digit_of(symbol) > 0 || symbol == '0';
      })) {
    return false;
  }
  for (std::size_t cell = size; cell < word.size(); ++cell)
    equal_neighbours += word[cell] == word[cell - size] ? 1 : 0;
  return 3 * equal_neighbours >= 2 * size * (size - 1) &&
         std::none_of(word.begin(), word.end(), [=](char label) {
           return std::count(word.begin(), word.end(), label) > size + 1;
         });
}

}  // namespace

// 81 symbols. A cage's sum stands in one of its cells, as 0-9, A-Z or a-j, and each other cell
// points toward that one: `<`, `>`, `^`, `v`, or for the corners one of `',. as on a keyboard.
bool find_pointing_killers(const Line& line, std::string_view part, Finds& finds) {
  constexpr std::ptrdiff_t kFewestPointers = 16;
  const auto belongs = [](char symbol) {
    return is_pointer(symbol) || variant::digit_of(symbol) >= 0;
  };
  const std::size_t first = finds.size();
  const auto holds = [part](std::string_view signs) {
    return part.find(signs) != std::string_view::npos;
  };
  if (!holds("^") && !holds("`") && !(line.has(kMarkup) && (holds("<<") || holds(">>"))))
    return false;
  for (std::size_t at = 0, end = 0; at < part.size(); at = end + 1) {
    end = static_cast<std::size_t>(std::find_if_not(part.begin() + at, part.end(), belongs) -
                                   part.begin());
    const std::string_view run = without_columns(part.substr(at, end - at));
    const std::ptrdiff_t pointers = count_sure_pointers(run);
    const bool is_like_one = pointers >= kFewestPointers && count(run, kLetter | kNumeral) >= kSide;
    const bool is_cut = run.size() == trim(part).size() && pointers >= kFewestPointers / 4 &&
                        3 * pointers >= std::ssize(run) && run[0] < 'a' && sum_of(run[0]) > 0;
    if (is_like_one || is_cut) finds.push_back(find_of_pointers(line.place(run), run));
  }
  return finds.size() > first;
}

// SumoCue's and JSudoku's: `3x3::k:`, or `3x3:d:k:` with the diagonals, and then for each cell 256
// times its cage's sum plus a label of that cage, and a colon. With the sum 0 it is in no cage.
std::size_t read_numbered_killer(const Line& line, std::string_view /*before*/,
                                 std::string_view text, Finds& finds) {
  constexpr int kLabels = 256;
  const bool has_diagonals = text.starts_with("3x3:d:k:");
  if (!has_diagonals && !text.starts_with("3x3::k:")) return 0;
  const std::string_view word =
      text.substr(0, seek(text, 0, kSpace | kQuote | kCloser | kComma | kOpener));
  std::string_view rest = word.substr(word.find('k') + 2);
  CagesByLabel cages;
  bool is_sound = true;
  for (Cell cell = 0; cell < kCells && is_sound; ++cell) {
    const int number = number_in(take_field(rest, ':'));
    is_sound = number >= 0;
    if (number < kLabels) continue;
    variant::Cage& cage = cages[number % kLabels];
    is_sound = cage.cells.empty() || cage.sum == number / kLabels;
    cage.sum = number / kLabels;
    cage.cells.push_back(cell);
  }
  const TextPlace place = line.place(text);
  finds.push_back(is_sound && rest.empty() ? find_of_killer(place, cages, has_diagonals)
                                           : bad_format(place, kKillerFormat));
  return word.size();
}

// A jigsaw is its cells and then a label for each cell's region, with or without a separator.
bool read_regions(const Line& line, std::string_view word, std::size_t first, Finds& finds) {
  if (word.size() < kShortestGridText / 2) return false;
  const int whole = word.size() % 2 == 0 ? variant::size_with(word.size() / 2) : 0;
  const int size = whole != 0 ? whole : finds.size() > first ? variant::size_with(word.size()) : 0;
  const std::string_view layout = word.substr(whole != 0 ? word.size() / 2 : 0);
  if (size == 0 || !is_layout(layout, size)) return false;
  if (whole != 0) finds.push_back(find_of_word(line, word.substr(0, layout.size())));
  // A solution may stand between them.
  for (std::size_t k = whole != 0 ? finds.size() - 1 : first; k < finds.size(); ++k) {
    finds[k] =
        with_rules(std::move(finds[k]), {.size = size, .regions = {layout.begin(), layout.end()}});
    finds[k].faint = false;
  }
  return true;
}

}  // namespace sudoku::internal::reading
