#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "variant/notation/line.hpp"

// The game ids of Solo, in Simon Tatham's Portable Puzzle Collection: `KIND:GIVENS`, then for a
// jigsaw `,WALLS`, then for a killer `,WALLS,SUMS`.
// - KIND is the height and width of a box, `2x3`, or the size and `j` for a jigsaw. An `x` adds the
//   diagonals, and a `k` cages.
// - GIVENS and SUMS have a number for a cell, a letter for a run of 1 to 26 blanks, and `_` between
//   two numbers. A cage's sum stands in one of its cells.
// - WALLS goes through the edges between cells, first within each row and then within each column.
//   `_` is a wall, a to y so many open edges and a wall, and z is 26 open edges. One more wall ends
//   it.
namespace sudoku::internal::variant {

/// How many parts with commas between them follow the colon.
int solo_parts(std::string_view kind);
Read from_solo(std::string_view kind, std::string_view parts);

/// Nothing if Solo lacks these rules: windows, a region or cage in several pieces, a cell in no
/// cage, or a killer above 9x9.
std::optional<std::string> to_solo(const Rules& rules, const Digits& givens);

}  // namespace sudoku::internal::variant
