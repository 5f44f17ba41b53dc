// A puzzle or a game as one word, alone or in a link.

#include <algorithm>

#include "board/cell_set.hpp"
#include "board/rules.hpp"
#include "read/cell_vector.hpp"
#include "read/formats/formats.hpp"

namespace sudoku::internal::reading {
namespace {

std::optional<Position> sudokuwiki_position(std::string_view cells, bool has_heading) {
  if (cells.size() != std::size_t{2} * kCells) return std::nullopt;
  Position position;
  for (std::size_t cell = 0; cell < kCells; ++cell) {
    const int value = number_in(cells.substr(2 * cell, 2), has_heading ? 36 : 32);
    const bool is_digit = has_heading && value > 0 && value <= 2 * kSide;
    const int plain_mask = has_heading ? std::max(value - 2 * kSide, 0) : value / 2;
    const int mask = is_digit ? 1 << ((value - 1) % kSide) : plain_mask;
    if (value < 0 || mask >> kSide != 0) return std::nullopt;
    const DigitSet digits = position.marks[cell] = DigitSet::from_bits(static_cast<unsigned>(mask));
    const bool is_given = has_heading ? is_digit && value <= kSide : value % 2 == 1;
    if (is_given && digits.size() != 1) return std::nullopt;
    if (has_heading ? is_digit : digits.size() == 1) {
      (is_given ? position.givens : position.entries)[cell] = digits.first();
    }
  }
  return position;
}

/// The string under that key in minified JSON; empty if there is none.
std::string_view member_of(std::string_view json, const std::string& key) {
  const std::size_t at = json.find('"' + key + "\":\"");
  if (at == std::string_view::npos) return {};
  json.remove_prefix(at + key.size() + 4);
  return take_field(json, '"');
}

bool read_coach_digits(std::string_view digits, Grid& grid) {
  return digits.empty() || (digits.size() == kCells && read_plain_cells(digits.data(), grid));
}

bool add_coach_marks(std::string_view masks, PencilMarks& marks) {
  if (masks.empty()) return true;
  for (DigitSet& digits : marks) {
    const int mask = number_in(take_field(masks, '-'));
    if (mask >> (kSide + 1) != 0) return false;
    digits |= DigitSet::from_bits(static_cast<unsigned>(mask) >> 1U);
  }
  return masks.empty();
}

Find find_of_coach(TextPlace place, std::string_view json) {
  constexpr std::string_view kSizeKey = "\"gridSize\":";
  const std::size_t key = json.find(kSizeKey);
  if (key == std::string_view::npos) return bad_format(place, "sudoku.coach");
  const std::string_view size = json.substr(key + kSizeKey.size(), 2);
  const auto side =
      static_cast<std::uint64_t>(std::max(number_in(size.substr(0, skip(size, 0, kNumeral))), 0));
  if (side != kSide) return wrong_cell_count(place, side * side);
  if (json.find("\"givenConstraints\":[{") != std::string_view::npos ||
      json.find("\"regions\":") != std::string_view::npos) {
    return other_rules(place);
  }
  Position position;
  const bool is_whole = read_coach_digits(member_of(json, "givenDigits"), position.givens) &&
                        read_coach_digits(member_of(json, "userDigits"), position.entries) &&
                        add_coach_marks(member_of(json, "userCellCandidates"), position.marks) &&
                        add_coach_marks(member_of(json, "userBoxCandidates"), position.marks);
  return is_whole ? find_of_game(place, position) : bad_format(place, "sudoku.coach");
}

}  // namespace

// Sudoku Exchange's short links, from its string-utils.js: `?s=W56mFIC3...`. The characters 0-9,
// A-Z and a-x count from 0 to 59. The units are a cell, and the tens are the blanks after it.
std::size_t read_sudoku_exchange(const Line& line, std::string_view before, std::string_view text,
                                 Finds& finds) {
  constexpr std::string_view kSymbols =
      "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwx";
  if (!before.ends_with("?s=") && !before.ends_with("&s=")) return 0;
  const std::string_view code = text.substr(0, text.find_first_not_of(kSymbols));
  if (!has(code, kLetter) || code.size() >= kCells) return 0;
  Position position;
  std::size_t size = 0;
  for (const char symbol : code) {
    const std::size_t value = kSymbols.find(symbol);
    if (size < kCells) position.givens[size] = static_cast<Digit>(value % 10);
    size += 1 + value / 10;
  }
  // The site's code is open, so on another host the link counts if it makes a sound puzzle.
  constexpr std::size_t kLongestAddress = 60;
  const std::string_view address = tail(before, kLongestAddress);
  const bool is_sound = size == kCells && !find_clash(position.givens);
  if (!is_sound && address.find("sudokuexchange") == std::string_view::npos) return 0;
  const TextPlace place = line.place(code);
  finds.push_back(size == kCells ? find_of(place, position) : wrong_cell_count(place, size));
  return code.size();
}

// SudokuWiki's packed boards, two characters a cell, as they follow `bd=` in its links.
// - After `S9B`, in base 36: 1 to 9 is a given, 10 to 18 an entry, and more is 18 plus the mask of
//   the marks. Another letter for the S names a variant.
// - With no heading, in base 32: twice the mask of the digit or the marks, plus 1 for a given.
std::size_t read_sudokuwiki(const Line& line, std::string_view before, std::string_view text,
                            Finds& finds) {
  const bool has_heading = text.size() > 3 && text[0] >= 'A' && text[1] == '9' && text[2] == 'B';
  if (!before.ends_with("bd=") && !(has_heading && text[0] == 'S')) return 0;
  const std::string_view word = text.substr(0, seek(text, 0, kSeparator));
  const std::string_view code = word.substr(0, word.find_first_of(".?*"));
  // 81 plain cells, perhaps with a slip, are not packed.
  if (count(code, kLetter) < (before.ends_with("bd=") ? 3 : kSide)) return 0;
  const TextPlace place = line.place(code);
  if (has_heading && text[0] != 'S') {
    finds.push_back(other_rules(place));
  } else {
    const std::optional<Position> position =
        sudokuwiki_position(code.substr(has_heading ? 3 : 0), has_heading);
    finds.push_back(position ? find_of_game(place, *position) : bad_format(place, "SudokuWiki"));
  }
  return code.size();
}

// What sudoku.coach shares: `SCv7_32_`, and then JSON, deflated by zlib, in base 32 with the digits
// 0-9 and a-v. `givenDigits` and `userDigits` have a digit a cell. The marks are masks with `-`
// between them, in which bit d is the digit d.
std::size_t read_sudoku_coach(const Line& line, std::string_view /*before*/, std::string_view text,
                              Finds& finds) {
  constexpr std::string_view kOpening = "SCv7_32_";
  constexpr std::size_t kLongestJson = 1U << 15U;
  if (!text.starts_with(kOpening)) return 0;
  const std::string_view code = text.substr(0, skip(text, kOpening.size(), kNumeral | kLetter));
  std::string bytes;
  unsigned bits = 0;
  unsigned held = 0;
  // The site pads with `v`, and takes every `v` off the end.
  for (const char symbol : std::string(code.substr(kOpening.size())) + "vvvvvvvv") {
    bits = bits << 5U | (static_cast<unsigned>(number_in({&symbol, 1}, 32)) & 31U);
    held += 5;
    if (held >= 8) bytes += static_cast<char>(bits >> (held -= 8));
  }
  finds.push_back(find_of_coach(line.place(code), inflated(bytes, kLongestJson)));
  return code.size();
}

// What GNOME Sudoku copies, from its SudokuBoard class: `#`, and characters that count from `!` and
// each hold two numbers below nine, the second worth nine times the first. Five characters say how
// often each digit is given. The rest are the row and column of each given, digit by digit.
std::optional<Find> read_gnome_code(const Line& line, std::string_view text) {
  constexpr std::size_t kHead = 6;
  const auto is_pair = [](char symbol) { return symbol >= '!' && symbol < '!' + kCells; };
  if (text.size() < kHead + kSide || text[0] != '#' ||
      !std::all_of(text.begin(), text.end(), is_pair))
    return std::nullopt;
  // The givens of one digit go down the grid, so a word or a rule is no code.
  CellSet seen;
  int runs = 1;
  for (std::size_t at = kHead; at < text.size(); ++at) {
    if (seen.contains(text[at] - '!')) return std::nullopt;
    seen.insert(text[at] - '!');
    runs += at > kHead && (text[at] - '!') % kSide <= (text[at - 1] - '!') % kSide ? 1 : 0;
  }
  Position position;
  std::size_t at = kHead;
  for (Digit digit = 1; digit <= kSide; ++digit) {
    const int pair = text[(digit + 1U) / 2] - '!';
    for (int left = digit % 2 == 1 ? pair % kSide : pair / kSide; left > 0; --left, ++at) {
      if (at >= text.size()) continue;
      position.givens[cell_at((text[at] - '!') % kSide, (text[at] - '!') / kSide)] = digit;
    }
  }
  if (at == text.size() && (runs <= kSide || !find_clash(position.givens)))
    return find_of(line.place(text), position);
  return text.size() >= kHead + kFewestGivens
             ? std::optional(bad_format(line.place(text), "GNOME Sudoku"))
             : std::nullopt;
}

}  // namespace sudoku::internal::reading
