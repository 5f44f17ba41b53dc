#pragma once

#include <string_view>

#include "read/find.hpp"

// Recognisers of whole grids within one line. Each appends what it finds in `part` of the line,
// and returns whether it found anything.
namespace sudoku::internal::reading {

/// No shorter text is taken for a whole grid, even a damaged one.
inline constexpr std::size_t kShortestGridText = 27;

/// 81 symbols in one word, alone or among other words.
bool find_compact_grids(const Line& line, std::string_view part, Finds& finds);
/// 81 cells set apart one by one, or in threes or nines.
bool find_spaced_grids(const Line& line, std::string_view part, Finds& finds);

/// Tries them all. The finds are in the order of the line.
bool find_one_line_grids(const Line& line, std::string_view part, Finds& finds);

}  // namespace sudoku::internal::reading
