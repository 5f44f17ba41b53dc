#pragma once

#include <cstddef>
#include <string_view>

namespace sudoku::internal::learning {

constexpr bool is_numeral(char symbol) { return symbol >= '0' && symbol <= '9'; }
constexpr bool is_letter(char symbol) { return (symbol | ' ') >= 'a' && (symbol | ' ') <= 'z'; }
constexpr bool is_foreign(char symbol) { return static_cast<unsigned char>(symbol) > 127; }

/// `words` has a space before and after each.
constexpr bool is_among(std::string_view word, std::string_view words) {
  for (std::size_t at = 0; !word.empty() && (at = words.find(word, at + 1)) < words.size();) {
    if (words[at - 1] == ' ' && words[at + word.size()] == ' ') return true;
  }
  return false;
}

}  // namespace sudoku::internal::learning
