#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

// From chunks of bytes to lines.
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

/// A line without its ending, or a piece of a line that is longer than a record may be.
struct RawLine {
  enum class End : std::uint8_t { line, between_records, inside_record };

  std::string_view bytes;
  End end = End::line;
};

/// Cuts chunks into lines at LF, CRLF and CR. It copies only a line that spans two chunks.
class LineSplitter {
 public:
  /// Takes the next line off `bytes`; without one it keeps what is left for the next chunk.
  /// The line lasts until the next call.
  std::optional<RawLine> next(std::string_view& bytes);
  /// The last line, when it has no ending.
  std::optional<RawLine> finish();

  /// Whether `bytes` begins a line. It takes off the LF of a CRLF that two chunks share.
  bool at_line_start(std::string_view& bytes);

 private:
  RawLine cut_long_line();

  std::string held_;
  /// The part of held_ that was handed out, and goes at the next call.
  std::size_t handed_out_ = 0;
  bool after_cr_ = false;
};

}  // namespace sudoku::internal::reading
