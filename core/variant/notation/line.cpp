#include "variant/notation/line.hpp"

#include <algorithm>
#include <utility>

#include "board/lower_case.hpp"
#include "variant/board/faults.hpp"
#include "variant/notation/scanning.hpp"

namespace sudoku::internal::variant {
namespace {

using Code = DiagnosticCode;

constexpr std::string_view kOtherRules =
    " thermo thermos thermometer thermometers arrow arrows antiknight anti-knight antiking "
    "anti-king kropki sandwich littlekiller little-killer nonconsecutive non-consecutive "
    "consecutive palindrome renban whispers skyscrapers greater-than odd-even even-odd "
    "disjoint asterisk girandola argyle samurai xv ";

std::uint64_t wide(int number) { return static_cast<std::uint64_t>(std::max(number, 0)); }

Diagnostic fault(Code code, int size, std::array<std::uint64_t, 3> values = {},
                 std::string_view quote = {}) {
  constexpr std::size_t kLongestQuote = 24;
  Diagnostic diagnostic{.code = code, .values = values};
  for (const char symbol : quote.substr(0, kLongestQuote)) {
    diagnostic.quote += symbol >= ' ' && symbol <= '~' ? symbol : '?';
  }
  diagnostic.size = static_cast<std::uint8_t>(std::clamp(size, 1, kLargestSize));
  return diagnostic;
}

/// "2x3".
std::optional<std::pair<int, int>> product_in(std::string_view text) {
  const int first = take_number(text);
  if (first == 0 || !text.starts_with('x')) return std::nullopt;
  text.remove_prefix(1);
  const int second = take_number(text);
  return second > 0 && text.empty() ? std::optional(std::pair{first, second}) : std::nullopt;
}

/// "15a1a2a3.7b1b2".
bool read_cages(std::string_view text, Rules& rules) {
  rules.cages.reserve(rules.cells() / 2);
  while (!text.empty()) {
    std::string_view rest = take_until(text, '.');
    Cage& cage = rules.cages.emplace_back(Cage{take_number(rest), {}});
    cage.cells.reserve(rest.size() / 2);
    while (!rest.empty()) {
      const int row = rest[0] - 'a';
      rest.remove_prefix(1);
      const int column = take_number(rest) - 1;
      if (std::min(row, column) < 0 || std::max(row, column) >= rules.size) return false;
      cage.cells.push_back(row * rules.size + column);
    }
  }
  return !rules.cages.empty();
}

/// False if its value is not as the grammar has it.
bool read_part(std::string_view name, std::string_view value, Rules& rules) {
  if (name == "killer") return rules.cages.empty() && read_cages(value, rules);
  if (name == "jigsaw") {
    rules.regions.assign(value.begin(), value.end());
    return !value.empty();
  }
  if (name == "boxes") {
    const auto [rows, columns] = product_in(value).value_or(std::pair{0, 0});
    rules.box_rows = rows;
    return rows <= kLargestSize && rows * columns == rules.size;
  }
  (name == "diagonal" ? rules.diagonal : rules.windoku) = true;
  return value.empty();
}

bool is_known_rule(std::string_view name) {
  return name == "diagonal" || name == "windoku" || name == "jigsaw" || name == "killer" ||
         name == "boxes";
}

int rows_with_a_repeat(int size, const Digits& digits) {
  int rows = 0;
  for (int row = 0; row < size; ++row) {
    DigitMask seen = 0;
    DigitMask twice = 0;
    for (int column = 0; column < size; ++column) {
      const DigitMask digit = DigitMask{1} << digits[row * size + column] >> 1U;
      twice |= seen & digit;
      seen |= digit;
    }
    rows += twice == 0 ? 0 : 1;
  }
  return rows;
}

/// With the usual boxes. Every plain line is asked, so it builds no houses.
bool has_repeat(int size, const Digits& digits) {
  const int height = usual_box_rows(size);
  const int width = size / height;
  std::array<DigitMask, kLargestSize> columns{};
  std::array<DigitMask, kLargestSize> boxes{};
  DigitMask twice = 0;
  for (int row = 0; row < size; ++row) {
    if (row % height == 0) boxes = {};
    DigitMask in_row = 0;
    for (int column = 0; column < size; ++column) {
      const DigitMask digit = DigitMask{1} << digits[row * size + column] >> 1U;
      for (DigitMask* const house : {&in_row, &columns[column], &boxes[column / width]}) {
        twice |= *house & digit;
        *house |= digit;
      }
    }
  }
  return twice != 0;
}

bool has_blank_margin(int size, const Digits& digits) {
  std::array<bool, 2> is_blank{true, true};
  for (std::size_t start = 0; start < digits.size(); start += size) {
    is_blank[0] &= digits[start] == kBlank;
    is_blank[1] &= digits[start + size - 1] == kBlank;
  }
  return is_blank[0] || is_blank[1];
}

/// A few zeros and no largest digit mean the symbols 0 to F, which only the reader knows.
Read read_own_cells(Rules rules, std::string_view cells) {
  const int size = rules.size;
  Read read = read_cells(std::move(rules), cells);
  const Position* const position = std::get_if<Position>(&read);
  const auto zeros = size > kSide ? std::count(cells.begin(), cells.end(), '0') : 0;
  if (position == nullptr || zeros == 0 || zeros > size) return read;
  const Digits& givens = position->givens;
  if (std::find(givens.begin(), givens.end(), size) != givens.end()) return read;
  return fault(Code::bad_cell, size, {cells.find('0')}, "0");
}

}  // namespace

Evidence evidence_for(int size, const Digits& digits) {
  constexpr int kTooLongForAPiece = 16;
  const auto givens = std::ssize(digits) - std::count(digits.begin(), digits.end(), kBlank);
  const auto large =
      std::count_if(digits.begin(), digits.end(), [](Digit digit) { return digit > kSide; });
  // One large digit may be a slip in a 9x9 with a margin, or with labels, which clash.
  const bool is_unlike_nine =
      givens == std::ssize(digits) || size >= kTooLongForAPiece || large > 1 ||
      (large == 1 && !has_blank_margin(size, digits) && !has_repeat(size, digits));
  // A few slips do not hide a Sudoku, and a hash has a repeat in nearly every row.
  if (is_unlike_nine) {
    const bool is_like_one = givens >= size && rows_with_a_repeat(size, digits) <= size / 4;
    return is_like_one ? Evidence::sure : Evidence::weak;
  }
  // The least that leave one solution are 4, 8 and 14 for the three small sizes. A larger one
  // with no digit above 9 is more likely a 9x9 with margins or labels.
  const bool has_enough = size < kSide && givens >= (size == 4 ? 4 : 3 * size - 10);
  return has_enough && !has_repeat(size, digits) ? Evidence::fair : Evidence::weak;
}

bool needs_rules(const Rules& rules, const Digits& digits) {
  if (!is_plain(rules)) return true;
  return rules.size != kSide && evidence_for(rules.size, digits) == Evidence::weak;
}

std::string cells_text(const Digits& digits) {
  std::string text(digits.size(), '.');
  std::transform(digits.begin(), digits.end(), text.begin(), symbol_of);
  return text;
}

std::string rules_text(const Rules& rules) {
  const auto product = [](int first, int second) {
    return std::to_string(first) + 'x' + std::to_string(second);
  };
  std::string text;
  if (rules.size != kSide) text += '+' + product(rules.size, rules.size);
  if (rules.box_rows != usual_box_rows(rules.size)) {
    text += "+boxes=" + product(rules.box_rows, rules.box_columns());
  }
  if (rules.diagonal) text += "+diagonal";
  if (rules.windoku) text += "+windoku";
  if (!rules.regions.empty()) text += "+jigsaw=";
  for (const std::uint8_t region : rules.regions) text += static_cast<char>('a' + region);
  if (!rules.cages.empty()) text += "+killer";
  for (const Cage& cage : rules.cages) {
    text += &cage == rules.cages.data() ? '=' : '.';
    text += std::to_string(cage.sum);
    for (const Cell cell : cage.cells) {
      const int column = cell % rules.size + 1;
      text += static_cast<char>('A' + cell / rules.size);
      if (column >= 10) text += static_cast<char>('0' + column / 10);
      text += static_cast<char>('0' + column % 10);
    }
  }
  return text.erase(0, 1);
}

std::string to_line(const Rules& rules, const Digits& digits, bool names_size) {
  return (names_size || needs_rules(rules, digits) ? rules_text(rules) + ':' : "") +
         cells_text(digits);
}

Position tidied(Position position) {
  auto& [rules, givens, entries, marks] = position;
  entries.resize(givens.size());
  marks.resize(givens.size());
  for (std::size_t cell = 0; cell < givens.size(); ++cell) {
    if (givens[cell] != kBlank) entries[cell] = kBlank;
    if ((givens[cell] | entries[cell]) != kBlank) marks[cell] = 0;
  }
  const auto is_nothing = [](auto value) { return value == 0; };
  if (std::all_of(entries.begin(), entries.end(), is_nothing)) entries.clear();
  if (std::all_of(marks.begin(), marks.end(), is_nothing)) marks.clear();
  return position;
}

Read checked(Position position) {
  position.rules = tidied(std::move(position.rules));
  const std::optional<RulesFault> found = find_fault(position.rules);
  if (!found) return position;
  const auto found_value = wide(found->found);
  if (found->kind == RulesFault::Kind::bad_size) {
    return fault(Code::other_size, kSide, {found_value, found_value * found_value});
  }
  return fault(Code::bad_rules, position.rules.size,
               {wide(found->cell), found_value, static_cast<std::uint64_t>(found->kind)});
}

std::optional<Read> read_rules(std::string_view text) {
  constexpr std::size_t kShortestLongValue = 16;
  const std::string small = in_lower_case(text);
  // Classic collections call their hardest level so.
  if (small == "killer") return std::nullopt;
  Rules rules;
  bool names_a_rule = false;
  for (std::string_view rest = small; !rest.empty();) {
    std::string_view value = take_until(rest, '+');
    const std::string_view name = take_until(value, '=');
    const auto size = product_in(name);
    const bool is_size = size && size->first == size->second && size->first >= kSizes.front();
    if (is_size) rules = {std::min(size->first, kCells)};
    // Regions and cages still show under a mistyped name.
    const bool has_long_value = name.size() > 3 && value.size() >= kShortestLongValue;
    names_a_rule |= is_size || is_known_rule(name) || is_other_rule(name) || has_long_value;
  }
  if (!names_a_rule) return std::nullopt;
  for (std::string_view rest = small; !rest.empty();) {
    std::string_view value = take_until(rest, '+');
    const std::string_view name = take_until(value, '=');
    if (product_in(name) == std::pair{rules.size, rules.size} && value.empty()) continue;
    if (!is_known_rule(name)) return fault(Code::other_rules, rules.size, {}, name);
    if (!read_part(name, value, rules)) return fault(Code::bad_rule_text, rules.size, {}, name);
  }
  return checked({std::move(rules), {}});
}

Read read_cells(Rules rules, std::string_view cells) {
  if (std::ssize(cells) != rules.cells())
    return fault(Code::cell_count, rules.size, {cells.size()});
  Digits digits(cells.size());
  for (std::size_t cell = 0; cell < cells.size(); ++cell) {
    const int digit = digit_of(cells[cell]);
    if (digit < 0 || digit > rules.size) {
      return fault(Code::bad_cell, rules.size, {cell}, cells.substr(cell, 1));
    }
    digits[cell] = static_cast<Digit>(digit);
  }
  return Position{std::move(rules), std::move(digits)};
}

Read from_line(std::string_view line) {
  const std::size_t colon = line.find(':');
  if (colon == std::string_view::npos) {
    const int size = size_with(line.size());
    Read read = read_own_cells({size == 0 ? kSide : size}, line);
    const Position* const plain = std::get_if<Position>(&read);
    return plain != nullptr && needs_rules(plain->rules, plain->givens)
               ? fault(Code::doubtful_size, size)
               : read;
  }
  std::optional<Read> read = read_rules(line.substr(0, colon));
  if (!read) return fault(Code::other_rules, kSide, {}, line.substr(0, colon));
  Position* const position = std::get_if<Position>(&*read);
  return position != nullptr ? read_own_cells(std::move(position->rules), line.substr(colon + 1))
                             : *std::move(read);
}

bool is_other_rule(std::string_view name) {
  return name.size() > 1 && name.find(' ') == std::string_view::npos &&
         kOtherRules.find(' ' + in_lower_case(name) + ' ') != std::string_view::npos;
}

}  // namespace sudoku::internal::variant
