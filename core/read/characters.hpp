#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace sudoku::internal::reading {

inline constexpr char32_t kReplacement = 0xFFFD;

struct Character {
  char32_t code = kReplacement;
  /// In bytes; 0 when they are not valid.
  std::size_t size = 0;
};

/// The character at the start of `bytes`, which is not empty.
Character first_utf8(std::string_view bytes);
/// Never fails. It knows only the characters that have a symbol; the others are kReplacement.
Character first_gbk(std::string_view bytes);

bool is_utf8(std::string_view bytes);
void append_utf8(char32_t code, std::string& text);

/// Appends what the recognisers see for a character: one symbol, but none for an invisible
/// character and three for an ellipsis, which word processors make of three dots.
void append_symbols(char32_t code, std::string& symbols);

}  // namespace sudoku::internal::reading
