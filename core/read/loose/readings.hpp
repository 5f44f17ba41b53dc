#pragma once

#include "read/loose/row.hpp"

// A block is the lines between two titles that could be rows. These decide which of them are.
namespace sudoku::internal::reading {

/// Wider gaps count as this one, which bounds how often a block is split.
inline constexpr int kWidestGap = 16;

void remove_as_gaps(Rows& rows, const std::vector<bool>& which);

/// Marks the doubtful lines that are not written like the rows around them as strangers. Such
/// borders become gaps.
void mark_strangers(Rows& rows);

/// Appends the grids of a block whose strangers are marked, and a fault or a warning for whatever
/// is left over. `style` is that of the last grid, before and after.
void read_block(RowSpan rows, std::optional<RowStyle>& style, Finds& finds);

}  // namespace sudoku::internal::reading
