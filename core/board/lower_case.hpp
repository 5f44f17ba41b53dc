#pragma once

#include <string>
#include <string_view>

namespace sudoku::internal {

/// Of the letters A to Z only.
inline std::string in_lower_case(std::string_view text) {
  std::string lower(text);
  // With no branch, since a killer's rules are hundreds of mixed signs.
  for (char& sign : lower)
    sign = static_cast<char>(sign + (sign >= 'A' && sign <= 'Z' ? 'a' - 'A' : 0));
  return lower;
}

}  // namespace sudoku::internal
