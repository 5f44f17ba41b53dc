#pragma once

#include "read/find.hpp"

namespace sudoku::internal::reading {

/// What is written where one cell could be.
struct Token {
  enum class Kind : std::uint8_t {
    given,
    /// A sign such as `0` or `.`.
    blank,
    /// Nothing between two delimiters.
    empty,
    /// Several different digits.
    candidates,
    /// A label or a slip of one or two characters.
    slip,
    word,
  };
  /// The sign of `-1`, and of `null` and its like.
  static constexpr char kMinusOne = 'm';
  static constexpr char kNull = 'n';

  Kind kind = Kind::empty;
  Digit digit = kBlank;
  /// For a blank, how it is written.
  char sign = ' ';
  DigitSet candidates{};
  TextPlace place{};
  /// How a token that is not a cell was written.
  std::string quote{};

  bool is_cell() const { return kind <= Kind::empty; }
  bool is_empty() const { return kind == Kind::empty; }
  bool is_text() const { return kind >= Kind::slip; }
};

/// Without its place and quote.
Token read_token(std::string_view text);
inline bool is_null(std::string_view text) { return read_token(text).sign == Token::kNull; }

/// Its digit or its candidates, also those of one digit with a sign before it: `*5`, `-5`, `A5`.
DigitSet marks_in(const Token& token);

class Tokens {
 public:
  void add(const Line& line, std::string_view text);
  /// One token for each symbol.
  void add_each(const Line& line, std::string_view text);
  void add(const Token& token);

  const std::vector<Token>& items() const { return items_; }
  std::size_t width() const { return items_.size(); }
  std::size_t count(Token::Kind kind) const { return counts_[static_cast<std::size_t>(kind)]; }
  std::size_t count_cells() const { return counts_[0] + counts_[1] + counts_[2]; }

 private:
  std::vector<Token> items_;
  std::array<std::uint32_t, static_cast<std::size_t>(Token::Kind::word) + 1> counts_{};
};

/// Where the nine tokens of each row begin.
using GridTokens = std::array<const Token*, kSide>;

/// A grid of digits or of candidates, or the first token that is no cell as its fault.
Find find_of_tokens(const GridTokens& rows);
/// Cells in reading order, with nothing to mark the rows. `total` includes those not kept.
Find find_of_list(const Tokens& tokens, std::uint64_t total);
/// One symbol a cell; the word is not empty.
Find find_of_word(const Line& line, std::string_view word);

}  // namespace sudoku::internal::reading
