#include "read/variants/finds.hpp"

#include <algorithm>
#include <utility>

#include "variant/board/clashes.hpp"

namespace sudoku::internal::reading {
namespace {

using variant::Evidence;

constexpr int kFirstLetter = 10;

Find fault_of_size(TextPlace place, DiagnosticCode code, int size, std::uint64_t value,
                   std::string quote = {}) {
  Diagnostic fault = diagnostic_at(place, code, {value}, std::move(quote));
  fault.size = static_cast<std::uint8_t>(size);
  return find_of(std::move(fault));
}

bool is_zero(const Token& token) {
  return token.sign == '0' || (!token.is_cell() && number_in(token.quote) == 0);
}
bool is_cross(const Token& token) { return token.sign == 'x' || token.sign == 'X'; }
bool is_lettered(const Token& token) {
  return token.quote.size() == 1 && has(token.quote, kLetter);
}

/// Which symbols a grid has for its digits.
struct Alphabet {
  /// A is 1, not 10.
  bool is_letters = false;
  /// X is the 24th of those, and no blank.
  bool has_x = false;
  /// 0 stands for the largest digit, so that the others keep their symbols.
  bool has_zero = false;

  Alphabet(std::span<const Token> cells, int size) {
    if (size < kSide) return;
    const auto count_of = [cells](auto test) {
      return std::count_if(cells.begin(), cells.end(), test);
    };
    int highest = 0;
    for (const Token& token : cells) highest = std::max(highest, number_of(token));
    is_letters = highest > size && count_of([](const Token& token) {
                                     return number_of(token) > 0 && !is_lettered(token);
                                   }) == 0;
    has_x = is_letters && size == variant::kLargestSize && count_of(is_cross) <= size;
    const auto zeros = count_of(is_zero);
    const auto blanks = count_of([](const Token& token) { return number_of(token) == 0; });
    // Empty fields around zeros are a spreadsheet's margin.
    const bool has_margin =
        size <= kSide + 3 && count_of([](const Token& token) { return token.is_empty(); }) > 0;
    has_zero = !is_letters && !has_margin && highest < size && zeros > 0 && zeros <= size &&
               (blanks > zeros || zeros == size);
  }

  int digit_of(const Token& token, int size) const {
    if (has_zero && is_zero(token)) return size;
    if (has_x && is_cross(token)) return 'X' - 'A' + 1;
    return number_of(token) - (is_letters && is_lettered(token) ? kFirstLetter - 1 : 0);
  }
};

}  // namespace

Find find_of(TextPlace place, variant::Read read) {
  if (auto* const fault = std::get_if<Diagnostic>(&read)) {
    fault->line = place.line;
    fault->column = place.column;
    return find_of(std::move(*fault));
  }
  variant::Position& position = *std::get_if<variant::Position>(&read);
  const variant::Digits& givens = position.givens;
  Find find{place};
  find.has_blanks = std::count(givens.begin(), givens.end(), kBlank) > 0;
  if (position.rules.size == kSide)
    std::copy(givens.begin(), givens.end(), find.position.givens.begin());
  if (!position.rules.is_classic())
    find.other = std::make_shared<variant::Position>(std::move(position));
  return find;
}

Find find_of_notes(TextPlace place, int size, std::vector<variant::DigitMask> marks) {
  Find find = find_of(place, variant::Position{{size}, variant::Digits(marks.size()), {}, marks});
  if (size == kSide)
    std::transform(marks.begin(), marks.end(), find.position.marks.begin(), DigitSet::from_bits);
  find.caption = Caption::progress;
  return find;
}

variant::Position position_in(const Find& find) {
  if (find.size() != kSide) return *find.other;
  const auto& [givens, entries, marks, marks_are_puzzle] = find.position;
  variant::Position position{find.other ? find.other->rules : variant::Rules{},
                             {givens.begin(), givens.end()}};
  if (entries != Grid{}) position.entries.assign(entries.begin(), entries.end());
  for (std::size_t cell = 0; cell < kCells && marks != PencilMarks{}; ++cell) {
    position.marks.push_back(marks[cell].bits());
  }
  return position;
}

Find with_rules(Find find, const variant::Rules& rules) {
  find.evidence = Evidence::sure;
  if (find.is_faulty()) {
    if (find.says(DiagnosticCode::cell_count))
      find.remark->size = static_cast<std::uint8_t>(rules.size);
    return find;
  }
  const auto refuse = [&find](const Find& fault) {
    find.remark = fault.remark;
    return std::move(find);
  };
  if (find.size() != rules.size) {
    return refuse(fault_of_size(find.place, DiagnosticCode::wrong_size, rules.size, find.size()));
  }
  if (variant::is_plain(rules)) return find;
  if (find.position.marks_are_puzzle) return refuse(other_rules(find.place));
  variant::Position position = position_in(find);
  variant::Rules& own = position.rules;
  if (own.box_rows == variant::usual_box_rows(own.size)) own.box_rows = rules.box_rows;
  own.diagonal |= rules.diagonal;
  own.windoku |= rules.windoku;
  if (own.regions.empty()) own.regions = rules.regions;
  if (own.cages.empty()) own.cages = rules.cages;
  const Find ruled = find_of(find.place, variant::checked(std::move(position)));
  if (ruled.is_faulty()) return refuse(ruled);
  find.other = ruled.other;
  return find;
}

bool lacks_its_rules(const Find& find) {
  return find.says(DiagnosticCode::other_rules) || find.says(DiagnosticCode::bad_rules) ||
         find.says(DiagnosticCode::bad_rule_text);
}

int number_of(const Token& token) {
  if (token.is_cell()) return token.digit;
  if (is_lettered(token)) return variant::digit_of(token.quote[0]);
  std::string_view text = token.quote;
  if (text.size() == 2 && text[0] == text[1] && is(text[0], kBlankSign)) return 0;
  if (text.ends_with(".0")) text.remove_suffix(2);
  return text.size() == 2 ? number_in(text) : -1;
}

Find find_of_cells(std::span<const Token> cells, int size) {
  const Alphabet alphabet(cells, size);
  variant::Digits digits;
  for (const Token& token : cells) {
    const int digit = alphabet.digit_of(token, size);
    if (digit < 0 || digit > size) {
      Find fault = fault_of_size(token.place, DiagnosticCode::bad_cell, size, digits.size(),
                                 token.is_cell() ? std::to_string(digit) : token.quote);
      // It is as likely a piece of a 9x9, or two.
      if (size <= kSide + 1) fault.evidence = Evidence::weak;
      return fault;
    }
    digits.push_back(static_cast<Digit>(digit));
  }
  Evidence evidence = variant::evidence_for(size, digits);
  // A 9x9 with labels from 0 has the same symbols.
  if (alphabet.has_zero && size == kSide + 1 && variant::find_clash({size}, digits)) {
    evidence = Evidence::weak;
  }
  Find find = find_of(cells[0].place, variant::Position{{size}, std::move(digits)});
  find.evidence = evidence;
  if (alphabet.has_zero || alphabet.is_letters) {
    find.remark = diagnostic_at(find.place, DiagnosticCode::symbols_renamed, {},
                                alphabet.has_zero ? "0" : "A");
    find.remark->size = static_cast<std::uint8_t>(size);
  }
  return find;
}

std::optional<Find> find_of_own_symbols(const Line& line, std::string_view word,
                                        variant::Rules& rules, bool is_zero_blank) {
  const auto holds = [word](char symbol) { return word.find(symbol) != std::string_view::npos; };
  if (rules.size > kSide && holds('0') && (!is_zero_blank || holds('.'))) return std::nullopt;
  variant::Read read = variant::read_cells({rules.size}, word);
  auto* const position = std::get_if<variant::Position>(&read);
  if (position == nullptr) return std::nullopt;
  position->rules = std::move(rules);
  return find_of(line.place(word), std::move(read));
}

bool fills_in_other(const Find& puzzle, const Find& later) {
  if (puzzle.size() != later.size()) return false;
  const variant::Digits& givens = puzzle.other->givens;
  return std::equal(givens.begin(), givens.end(), later.other->givens.begin(),
                    [](Digit given, Digit digit) { return given == kBlank || given == digit; });
}

bool add_other_progress(const Find& progress, Find& puzzle) {
  if (progress.is_faulty()) return true;
  if (puzzle.size() != progress.size()) return false;
  variant::Position sum = *puzzle.other;
  const variant::Position& more = *progress.other;
  const std::size_t cells = sum.givens.size();
  sum.entries.resize(cells);
  sum.marks.resize(cells);
  for (std::size_t cell = 0; cell < cells; ++cell) {
    const Digit digit = more.givens[cell];
    if (digit != kBlank && sum.givens[cell] != kBlank && sum.givens[cell] != digit) return false;
    if (digit != kBlank) sum.entries[cell] = digit;
    if (!more.marks.empty()) sum.marks[cell] |= more.marks[cell];
  }
  puzzle.other = std::make_shared<variant::Position>(variant::tidied(std::move(sum)));
  return true;
}

}  // namespace sudoku::internal::reading
