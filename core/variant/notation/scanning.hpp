#pragma once

#include <algorithm>
#include <charconv>
#include <cstdint>
#include <string_view>

namespace sudoku::internal::variant {

/// Takes it off the text, with the delimiter.
inline std::string_view take_until(std::string_view& text, char delimiter) {
  const std::string_view part = text.substr(0, text.find(delimiter));
  text.remove_prefix(std::min(part.size() + 1, text.size()));
  return part;
}

/// Takes it off the text; 0 if none is there.
inline int take_number(std::string_view& text) {
  std::uint16_t number = 0;
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  if (error != std::errc{}) return 0;
  text.remove_prefix(static_cast<std::size_t>(end - text.data()));
  return number;
}

}  // namespace sudoku::internal::variant
