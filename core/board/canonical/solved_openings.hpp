#pragma once

#include <vector>

#include "board/canonical/draft.hpp"

namespace sudoku::internal {

/// A solved grid's first row reads 1 to 9 in all 23,328 ways to choose it, so its search starts
/// from the second. This sets `drafts` to those first rows that the smallest second row can follow.
void find_solved_openings(const Lines& lines, std::vector<Draft>& drafts);

}  // namespace sudoku::internal
