#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "read/entries.hpp"

namespace sudoku::internal::reading {

/// A line with more entries is not a row, of any size of Sudoku.
inline constexpr std::size_t kWidestRow = 32;

/// How a row sets its cells apart.
enum class RowStyle : std::uint8_t {
  /// `53..7....` or `53. .7. ...`
  compact,
  /// `5 3 . | . 7 . | . . .`, and the items of an array
  spaced,
  /// `5,3,,,7,,,,`
  delimited,
  /// `| 5 | 3 |   |`; what is outside the outer bars makes an entry on each side
  table,
};

/// A line that could be a row of a grid, with its labels. Only its neighbours can tell.
struct Row : Entries {
  RowStyle style = RowStyle::spaced;
  /// Bit i: a bar, or in a compact row any separator, comes before entry i.
  std::uint64_t breaks = 0;
  /// A date, or several numbers, that happen to be made of cells' symbols.
  bool is_figures = false;
  /// An array that is the value of a key, and so may be any data.
  bool is_keyed = false;
  /// The empty lines, borders and comments since the row before.
  int gap = 0;

  std::size_t width() const { return items().size(); }
  bool is_one_word() const { return style == RowStyle::compact && breaks == 1; }
  TextPlace position() const { return items().front().position; }
};

using Rows = std::vector<Row>;
using RowSpan = std::span<const Row>;

/// Reads `part` of the line as a row, if it is at all like one.
std::optional<Row> read_row(const Line& line, std::string_view part);

/// Whether the row counts 1 to 9, or from 0, as column labels do.
bool counts_columns(const Row& row);

}  // namespace sudoku::internal::reading
