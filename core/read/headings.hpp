#pragma once

#include <optional>

#include "read/row.hpp"

// Column labels that are written just like a row, and so get past the row filter. They show only
// by making a grid too long, or by what they would do to it as its first row.
namespace sudoku::internal::reading {

/// When the rows are grids under such labels, the rows that each takes up: 10, or 11 with labels
/// below it too.
std::optional<std::size_t> labelled_grid_height(RowSpan rows);

/// Whether the labels, with the eight rows after them, would also be a grid with no clash.
bool could_be_first_row(RowSpan rows);

/// Whether nine rows, read as `find`, are really eight and a heading or an id.
bool is_one_row_short(RowSpan rows, const Find& find);

}  // namespace sudoku::internal::reading
