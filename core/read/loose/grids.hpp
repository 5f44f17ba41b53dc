#pragma once

#include "read/find.hpp"

// Loose ways to write a grid other than in rows of cells.
namespace sudoku::internal::reading {

/// No shorter text is taken for a whole grid, even a damaged one.
inline constexpr std::size_t kShortestGridText = 27;

/// Appends every whole grid in `part` of the line, in any format, and returns whether it has any.
bool find_grids(const Line& line, std::string_view part, Finds& finds);
/// 81 cells set apart one by one, or in threes or nines.
bool find_spaced_grids(const Line& line, std::string_view part, Finds& finds);
/// Adds a warning if the comment holds a puzzle, other than an earlier stage of the first find.
void warn_of_comment(const Line& line, std::string_view text, Finds& finds);

// These return how many lines they took: see Lines.

/// A line of 81, or nine rows, whose blanks are a sign that elsewhere sets words apart, such as
/// `:`.
std::size_t read_odd_blanks(Lines lines, bool are_last, Finds& finds);
/// A line of 81 that is broken into lines of one length, and a last that may be shorter.
std::size_t read_wrapped(Lines lines, bool are_last, Finds& finds);
/// Rows in which only its position tells a digit's column: spaces for blanks, or tabs with those
/// at the ends trimmed.
std::size_t read_by_position(Lines lines, bool are_last, Finds& finds);

}  // namespace sudoku::internal::reading
