#pragma once

#include <string_view>

#include "read/row.hpp"

// The ways to write one row, tried in this order. Each fills an empty row from `text`, a part of
// the line, or returns false and leaves it empty.
namespace sudoku::internal::reading {

/// A delimiter or a bar between every two cells, so that a blank may be left empty.
bool read_fields(const Line& line, std::string_view text, Row& row);
/// Bars between the boxes only, and blanks left empty, so that a digit's place tells its column.
bool read_boxes(const Line& line, std::string_view text, Row& row);
/// Every cell written out, one a word or several.
bool read_words(const Line& line, std::string_view text, Row& row);

}  // namespace sudoku::internal::reading
