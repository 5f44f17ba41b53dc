#include "read/find.hpp"

#include <utility>

#include "board/lower_case.hpp"

namespace sudoku::internal::reading {

Caption caption_of(std::string_view name) {
  // The first that occurs decides, so "unsolved" is a puzzle and "solution to puzzle 1" is not.
  static constexpr auto kStems = std::to_array<std::pair<std::string_view, Caption>>({
      {"unsolved", Caption::puzzle},
      {"solution", Caption::solution},
      {"solved", Caption::solution},
      {"answer", Caption::solution},
      {"output", Caption::solution},
      {{&kAnswerSymbol, 1}, Caption::solution},
      {"puzzle", Caption::puzzle},
      {"quiz", Caption::puzzle},
      {"question", Caption::puzzle},
      {"problem", Caption::puzzle},
      {{&kProblemSymbol, 1}, Caption::puzzle},
      {"[state]", Caption::progress},
      {"current", Caption::progress},
      {"entries", Caption::progress},
      {"givendigits", Caption::puzzle},
      {"userdigits", Caption::progress},
  });
  constexpr std::size_t kLongestName = 48;
  if (name.size() > kLongestName || !has(name, kWriting)) return Caption::none;
  if (name == "original") return Caption::original;
  // Every record of a data set asks for these.
  if (name == "puzzle") return Caption::puzzle;
  if (name == "solution") return Caption::solution;
  const std::string lower = in_lower_case(name);
  for (const auto& [stem, caption] : kStems) {
    if (lower.find(stem) != std::string::npos) return caption;
  }
  return Caption::none;
}

Diagnostic diagnostic_at(TextPlace place, DiagnosticCode code, std::array<std::uint64_t, 3> values,
                         std::string quote) {
  return {code, severity_of(code), place.line, place.column, 0, values, std::move(quote)};
}

Find find_of(TextPlace place, Position position) {
  for (Cell cell = 0; cell < kCells; ++cell) {
    if (position.givens[cell] != kBlank) position.entries[cell] = kBlank;
    if ((position.givens[cell] | position.entries[cell]) != kBlank) position.marks[cell] = {};
  }
  return {place, position, {}, Caption::none, count_givens(position.givens) < kCells};
}

Find find_of_game(TextPlace place, Position position) {
  if (position.givens == Grid{}) std::swap(position.givens, position.entries);
  return find_of(place, position);
}

Find find_of_candidates(TextPlace place, const PencilMarks& candidates) {
  Position position{.marks = candidates};
  for (Cell cell = 0; cell < kCells; ++cell) {
    if (candidates[cell].size() == 1) position.givens[cell] = candidates[cell].first();
  }
  Find find = find_of(place, position);
  find.position.marks_are_puzzle = find.has_blanks;
  find.caption = Caption::candidates;
  return find;
}

Find find_of(Diagnostic remark) { return {{remark.line, remark.column}, {}, std::move(remark)}; }

bool is_rounded(std::string_view word) {
  // Leading blanks lower the exponent, but no puzzle begins with four empty rows.
  constexpr int kLowestExponent = 44;
  constexpr std::size_t kLongest = 40;
  if (word.size() < 5 || word.size() > kLongest || !is(word[0], kNumeral)) return false;
  const std::size_t letter = skip(word, word[1] == '.' ? 2 : 1, kNumeral);
  if (letter + 2 >= word.size() || (word[letter] != 'e' && word[letter] != 'E')) return false;
  // Java writes no plus; without the point too, it could be a hash.
  const bool has_plus = word[letter + 1] == '+';
  const std::string_view exponent = word.substr(letter + (has_plus ? 2 : 1));
  return (has_plus || word[1] == '.') && exponent.size() <= 3 &&
         number_in(exponent) >= kLowestExponent;
}

Find rounded_number(const Line& line, std::string_view number) {
  // The quote keeps its end, where the exponent is.
  constexpr std::size_t kLongest = 24;
  const std::string quote = number.size() > kLongest && only(number, kNumeral)
                                ? std::string(number.substr(0, kLongest)) + "..."
                                : std::string(number);
  Find find = find_of(diagnostic_at(line.place(number), DiagnosticCode::rounded_number, {}, quote));
  find.has_blanks = false;
  return find;
}

Find wrong_cell_count(TextPlace place, std::uint64_t cells) {
  for (std::uint64_t side = 0; side <= 25; ++side) {
    if (side * side != cells || !is_other_side(side)) continue;
    return find_of(diagnostic_at(place, DiagnosticCode::other_size, {side, cells}));
  }
  Find find = find_of(diagnostic_at(place, DiagnosticCode::cell_count, {cells}));
  // Two 9x9s that were joined come nowhere near these.
  for (const std::uint64_t side : {12U, 16U, 25U}) {
    if (cells + side / 2 >= side * side && cells <= side * side + side / 2)
      find.remark->size = static_cast<std::uint8_t>(side);
  }
  return find;
}

Find missing_puzzle(const Line& line, std::string_view field) {
  Find find = wrong_cell_count(line.place(field), field == "-" ? 0 : count(field, kCellSymbol));
  find.caption = Caption::puzzle;
  return find;
}

Find bad_format(TextPlace place, const char* format) {
  return find_of(diagnostic_at(place, DiagnosticCode::bad_format, {}, format));
}

Find other_rules(TextPlace place, std::string name) {
  return find_of(diagnostic_at(place, DiagnosticCode::other_rules, {}, std::move(name)));
}

Find passed_over(TextPlace place) {
  return find_of(diagnostic_at(place, DiagnosticCode::passed_over));
}

}  // namespace sudoku::internal::reading
