#include "read/loose/tokens.hpp"

#include <algorithm>
#include <utility>

#include "read/limits.hpp"
#include "read/variants/finds.hpp"

namespace sudoku::internal::reading {
namespace {

using Kind = Token::Kind;

/// "5.", "5.0" and "5.000e+00", as spreadsheets and NumPy write a digit.
bool is_whole_decimal(std::string_view text) {
  if (text.ends_with("e+00") || text.ends_with("E+00")) text.remove_suffix(4);
  if (text.size() == 1) return is(text[0], kNumeral);
  return text.size() >= 2 && is(text[0], kNumeral) && text[1] == '.' &&
         text.find_first_not_of('0', 2) == std::string_view::npos;
}

/// Of "236", and also of "*236" or "a23-6", as forums mark them; else none.
DigitSet candidates_in(std::string_view text) {
  DigitSet digits;
  std::size_t signs = 0;
  char previous = ' ';
  for (const char symbol : text) {
    // Any number of the digits may be struck out.
    signs -= std::exchange(previous, symbol) == '-' && is(symbol, kGiven) ? 1 : 0;
    signs += is(symbol, kGiven) ? 0 : 1;
    if (!is(symbol, kNumeral) && symbol != '.') continue;
    const auto digit = static_cast<Digit>(symbol - '0');
    if (!is(symbol, kGiven) || digits.contains(digit)) return {};
    digits.insert(digit);
  }
  return digits.size() >= 2 && signs <= 3 ? digits : DigitSet{};
}

/// Whether every column is straight, though a cell before it has several digits.
bool are_padded(const GridTokens& rows) {
  bool has_wide_cell = false;
  for (Cell cell = 0; cell < kCells; ++cell) {
    const Token& token = rows[row_of(cell)][column_of(cell)];
    if (token.is_text() || token.place.column != rows[0][column_of(cell)].place.column)
      return false;
    has_wide_cell |= token.kind == Kind::candidates && column_of(cell) < kSide - 1;
  }
  return has_wide_cell;
}

}  // namespace

Token read_token(std::string_view text) {
  constexpr std::array<std::string_view, 9> kNulls{"null", "None", "nil",  "NULL",  "nan",
                                                   "NaN",  "NA",   "<NA>", "&nbsp;"};
  if (text.empty()) return {};
  if (text.size() == 1 || is_whole_decimal(text)) {
    if (is(text[0], kGiven)) return {Kind::given, static_cast<Digit>(text[0] - '0')};
    return is(text[0], kBlankSign) ? Token{Kind::blank, kBlank, text[0]} : Token{Kind::slip};
  }
  if (text == "-1") return {Kind::blank, kBlank, Token::kMinusOne};
  if (std::count(kNulls.begin(), kNulls.end(), text) > 0) return {Kind::blank, 0, Token::kNull};
  if (const DigitSet set = candidates_in(text); !set.empty())
    return {Kind::candidates, 0, ' ', set};
  return {text.size() == 2 ? Kind::slip : Kind::word};
}

DigitSet marks_in(const Token& token) {
  if (token.sign == Token::kMinusOne) return DigitSet::of(1);
  const std::string& text = token.quote;
  // `u5` is SudoCue's entry.
  const bool is_marked = (text.size() == 2 || (text.size() == 3 && text[1] == '-')) &&
                         is(text.back(), kGiven) && !is(text[0], kNumeral) && text[0] != 'u' &&
                         text[0] != '.';
  return token.candidates |
         DigitSet::of(is_marked ? static_cast<Digit>(text.back() - '0') : token.digit);
}

void Tokens::add(const Line& line, std::string_view text) {
  if (items_.empty()) items_.reserve(kSide + 2);
  Token& token = items_.emplace_back();
  // Nearly every token is one cell's symbol.
  if (text.size() == 1 && is(text[0], kGiven)) {
    token.kind = Kind::given;
    token.digit = static_cast<Digit>(text[0] - '0');
  } else if (text.size() == 1 && is(text[0], kBlankSign)) {
    token.kind = Kind::blank;
    token.sign = text[0];
  } else if (token = read_token(text); !token.is_cell()) {
    token.quote = line.quote(text);
  }
  token.place = line.place(text);
  ++counts_[static_cast<std::size_t>(token.kind)];
}

void Tokens::add_each(const Line& line, std::string_view text) {
  for (std::size_t at = 0; at < text.size(); ++at) add(line, text.substr(at, 1));
}

void Tokens::add(const Token& token) {
  ++counts_[static_cast<std::size_t>(items_.emplace_back(token).kind)];
}

Find find_of_tokens(const GridTokens& rows) {
  Find find{rows[0]->place};
  int blanks = 0;
  int minus_ones = 0;
  int open = 0;
  bool shows_step = false;
  for (Cell cell = 0; cell < kCells; ++cell) {
    const Token& token = rows[row_of(cell)][column_of(cell)];
    find.position.givens[cell] = token.digit;
    blanks += token.is_cell() && token.digit == kBlank ? 1 : 0;
    minus_ones += token.sign == Token::kMinusOne ? 1 : 0;
    open += token.kind == Kind::candidates ? 1 : 0;
    shows_step |= !token.is_cell() && token.quote.starts_with('*') && !marks_in(token).empty();
  }
  // Fewer than four open cells are slips, unless one is starred or the columns make room for them.
  const bool is_pencilled = blanks == minus_ones && open >= 4 * minus_ones &&
                            (open >= 4 || shows_step || (open > 0 && are_padded(rows)));
  find.has_blanks = blanks > 0 || is_pencilled;
  PencilMarks candidates{};
  for (Cell cell = 0; cell < kCells; ++cell) {
    const Token& token = rows[row_of(cell)][column_of(cell)];
    if (is_pencilled) candidates[cell] = marks_in(token);
    // `-1` is a blank only in a grid that has no other sign for one.
    const bool is_stray = token.sign == Token::kMinusOne && minus_ones < blanks;
    if (token.is_cell() ? !is_stray : !candidates[cell].empty()) continue;
    find.remark = diagnostic_at(token.place, DiagnosticCode::bad_cell,
                                {static_cast<std::uint64_t>(cell)}, is_stray ? "-1" : token.quote);
    return find;
  }
  return is_pencilled ? find_of_candidates(find.place, candidates) : find;
}

Find find_of_list(const Tokens& tokens, std::uint64_t total) {
  if (total != kCells) {
    if (const int size = variant::size_with(total); size != 0)
      return find_of_cells(tokens.items(), size);
    Find find = wrong_cell_count(tokens.items()[0].place, total);
    find.has_blanks = tokens.count_cells() > tokens.count(Kind::given);
    return find;
  }
  GridTokens rows{};
  for (std::size_t row = 0; row < kSide; ++row) rows[row] = &tokens.items()[row * kSide];
  return find_of_tokens(rows);
}

Find find_of_word(const Line& line, std::string_view word) {
  if (const int size = variant::size_with(word.size()); size != 0 && size != kSide) {
    variant::Rules plain{size};
    if (std::optional<Find> find = find_of_own_symbols(line, word, plain)) {
      find->evidence = variant::evidence_for(size, find->other->givens);
      return *std::move(find);
    }
  }
  Tokens tokens;
  tokens.add_each(line, word.substr(0, kMaxHeldCells));
  return find_of_list(tokens, word.size());
}

}  // namespace sudoku::internal::reading
