#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <variant>

#include "board/diagnostic.hpp"
#include "variant/board/rules.hpp"

// A puzzle of any rules as one word, RULES:CELLS. docs/variants.md has the grammar.
namespace sudoku::internal::variant {

/// '.', or 1 to 9 and then A to P.
constexpr char symbol_of(Digit digit) { return ".123456789ABCDEFGHIJKLMNOP"[digit]; }
/// Takes 0 for a blank too, and small letters. -1 for any other sign.
constexpr int digit_of(char symbol) {
  if (symbol >= '0' && symbol <= '9') return symbol - '0';
  if (symbol >= 'A' && symbol <= 'Z') return symbol - 'A' + 10;
  if (symbol >= 'a' && symbol <= 'z') return symbol - 'a' + 10;
  return symbol == '.' ? kBlank : -1;
}

/// Of kSizes, the one with so many cells; else 0.
constexpr int size_with(std::uint64_t cells) {
  for (const int size : kSizes) {
    if (cells == static_cast<std::uint64_t>(size) * size) return size;
  }
  return 0;
}

/// Only rows, columns and the size's usual boxes.
inline bool is_plain(const Rules& rules) { return rules == Rules{rules.size}; }

/// How well cells alone show their size. A piece of a 9x9 is seldom `fair`, and never `sure`.
enum class Evidence : std::uint8_t { weak, fair, sure };
Evidence evidence_for(int size, const Digits& digits);
/// Whether a reader needs more than the cells.
bool needs_rules(const Rules& rules, const Digits& digits);

std::string cells_text(const Digits& digits);
/// Empty only for the classic rules.
std::string rules_text(const Rules& rules);
/// The cells, after the rules if they need those or `names_size` asks for them.
std::string to_line(const Rules& rules, const Digits& digits, bool names_size = false);

/// A position whose rules are tidy and sound, or what is wrong. The diagnostic has no place.
using Read = std::variant<Position, Diagnostic>;

/// Without the entries and marks in cells that are filled already, and with no list that says
/// nothing. A list is empty, or has a member for each cell.
Position tidied(Position position);

/// For rules from outside, with their givens or with none.
Read checked(Position position);
/// A position with no givens. Nothing if the text names no rule, and so is some other label.
std::optional<Read> read_rules(std::string_view text);
/// The cells under these rules, which are sound.
Read read_cells(Rules rules, std::string_view cells);
/// What to_line writes, classic or not. People's input goes through core/read.
Read from_line(std::string_view line);

/// Whether it names a rule that is not supported, such as "thermo", in any case.
bool is_other_rule(std::string_view name);

}  // namespace sudoku::internal::variant
