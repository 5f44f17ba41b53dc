#pragma once

#include <string>
#include <string_view>

namespace sudoku::internal::reading {

inline constexpr char32_t kReplacement = 0xFFFD;

bool is_utf8(std::string_view bytes);
void append_utf8(char32_t code, std::string& text);

/// Takes the first character off `bytes`, or else one byte, for which it gives kReplacement.
char32_t take_utf8(std::string_view& bytes);

/// Escapes control characters and invalid UTF-8, so that quoted text cannot drive a terminal.
std::string printable(std::string_view text);

/// Appends what the recognisers see for a character: one symbol, but none for an invisible
/// character and three for an ellipsis, which word processors make of three dots.
void append_symbols(char32_t code, char32_t previous, std::string& symbols);

}  // namespace sudoku::internal::reading
