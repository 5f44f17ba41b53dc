#pragma once

#include <string_view>

#include "variant/board/rules.hpp"

// A model's answer is prose with drafts, checks and markup, and its board's size is known. The
// reader has the opposite job, to account for every line of a file of puzzles of any size, so only
// its symbols serve here.
namespace sudoku::internal::learning {

struct LastGrid {
  /// Empty if there is no grid, or the last is broken. A cell may be above the size.
  variant::Digits cells{};
  /// It is nearly whole, but has too few or too many rows or cells.
  bool is_broken = false;
};

/// Takes any bytes, in time linear in their number.
LastGrid last_grid_in(std::string_view text, int size);

}  // namespace sudoku::internal::learning
