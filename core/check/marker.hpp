#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "check/record_window.hpp"

namespace sudoku::internal {

/// Where the marking program gives up on a file.
struct MarkerStop {
  /// What is wrong with the text there.
  Diagnostic why;
  std::uint64_t line = 0;
  /// In all that it leaves unread.
  std::uint64_t digits = 0;
  bool is_blank = true;
};

/// Finds the grids that the course's marking program finds, on Windows, where it runs.
/// docs/grading.md lists its rules.
class MarkerReader {
 public:
  /// Text that runs on for longer than this with no empty line is not taken for a grid.
  static constexpr std::size_t kLongestBlock = std::size_t{1} << 20U;

  /// The top-left digit decides whether some blocks fail a file or only end it. kBlank stands for
  /// that of the first grid.
  explicit MarkerReader(Digit first_digit) : first_digit_(first_digit) {}

  /// The bytes may be cut anywhere. The last call has none.
  void feed(std::string_view bytes, std::vector<PlacedRecord>& records);
  const std::optional<MarkerStop>& stop() const { return stop_; }

 private:
  /// Turns UTF-16 and UTF-32 into a byte for each character, and drops a byte order mark.
  class Narrower {
   public:
    void append(std::string_view bytes, std::string& text);

   private:
    std::string held_;
    std::size_t width_ = 0;  // 0 until the start has been seen
    bool is_big_endian_ = false;
  };

  /// Counts, up to two, the parts into which empty CRLF lines divide a text.
  struct PartCount {
    int parts = 0;
    std::size_t matched = 0;
    bool is_in_part = false;

    void add(std::string_view text, bool is_last);
  };

  void read_blocks(bool is_last, std::vector<PlacedRecord>& records);
  void read_block(std::string_view block, std::vector<PlacedRecord>& records);
  void leave_unread(std::string_view text);

  Digit first_digit_;
  Narrower narrower_;
  PartCount crlf_parts_;
  /// What stands between two grids; empty until that is known.
  std::string_view divider_;
  std::string text_;  // not read yet
  std::uint64_t line_ = 1;
  std::uint64_t blocks_ = 0;
  std::vector<std::string_view> rows_;
  std::optional<MarkerStop> stop_;
};

}  // namespace sudoku::internal
