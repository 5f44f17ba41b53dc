#pragma once

#include <limits>

#include "read/row.hpp"

namespace sudoku::internal::reading {

/// The gap of a row that comes after a title: no grid reaches across it.
inline constexpr int kWall = std::numeric_limits<int>::max();

/// Whether the row is empty in a way that a border, or a spreadsheet's spare row, also is.
bool could_be_border(const Row& row);

/// Whether the first of three or more rows is set off from the others as a table's heading is.
bool is_markdown_heading(RowSpan rows);

/// Removes the lines that only look like rows (counts, ids, dates, column labels and borders),
/// and widens the gaps where they were.
void filter_rows(Rows& rows);

}  // namespace sudoku::internal::reading
