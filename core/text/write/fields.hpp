#pragma once

#include <string>
#include <string_view>

namespace sudoku::internal {

/// In quotes if it holds what a spreadsheet in some country parts columns or rows by.
std::string csv_field(std::string_view text);

/// The text must be UTF-8 with no control character, as `printable` makes it.
std::string json_string(std::string_view text);

}  // namespace sudoku::internal
