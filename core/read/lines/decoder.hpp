#pragma once

#include <cstdint>
#include <string>
#include <string_view>

namespace sudoku::internal::reading {

/// Turns UTF-16, which a byte order mark must name, into UTF-8. Other bytes pass without a copy.
class Decoder {
 public:
  /// The result lasts until the next call, and no longer than `bytes`.
  std::string_view decode(std::string_view bytes);
  /// What an input too short to show its encoding still holds.
  std::string_view finish();
  bool had_mark() const { return encoding_ > Encoding::unmarked; }

 private:
  enum class Encoding : std::uint8_t { unknown, unmarked, utf8, utf16_little, utf16_big };

  std::string_view detect(std::string_view start);

  Encoding encoding_ = Encoding::unknown;
  std::string start_;
  /// The part of a character that the next chunk completes.
  std::string unfinished_;
  std::string converted_;
};

}  // namespace sudoku::internal::reading
