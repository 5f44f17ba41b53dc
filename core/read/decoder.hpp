#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace sudoku::internal::reading {

/// Turns UTF-16 into UTF-8, and lets other bytes through without a copy.
class Decoder {
 public:
  /// The result lasts until the next call, and no longer than `bytes`.
  std::string_view decode(std::string_view bytes);
  /// What an input too short to show its encoding still holds.
  std::string_view finish();

 private:
  enum class Encoding : std::uint8_t { unknown, bytes, utf16_little, utf16_big };

  std::string_view detect(std::string_view start);
  void convert(std::string_view bytes);
  void append_unit(char32_t unit);

  Encoding encoding_ = Encoding::unknown;
  std::string start_;
  std::string converted_;
  int odd_byte_ = -1;
  char32_t high_surrogate_ = 0;
};

}  // namespace sudoku::internal::reading
