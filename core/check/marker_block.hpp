#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "check/record_window.hpp"

namespace sudoku::internal {

/// Unicode's separators, such as the full-width space. A tab is not one.
bool parts_cells(char32_t character);

PlacedRecord unread_block(Diagnostic why);

/// The text between two empty lines, as the course's marking program sees it.
class MarkerBlock {
 public:
  /// `rows` is only room to work in.
  MarkerBlock(std::string_view text, GridPlace start, std::vector<std::string_view>& rows);

  /// A grid, if the block is in a layout that the marker reads as one; or else why it is not.
  PlacedRecord read() const;
  /// Most faults fail a file, but at some the marker only stops reading, and keeps the grids that
  /// it has. `first_digit` is kBlank for any.
  bool stops_marker(Digit first_digit) const;
  std::uint64_t first_line() const { return line_of(rows_.empty() ? text_ : rows_[0]); }

 private:
  std::uint64_t line_of(std::string_view part) const;
  /// Blames a line ending if `suspect` has a wrong one.
  PlacedRecord fault(Diagnostic why, std::string_view at, std::string_view suspect) const;

  std::string_view text_;
  GridPlace start_;
  const std::vector<std::string_view>& rows_;
};

}  // namespace sudoku::internal
