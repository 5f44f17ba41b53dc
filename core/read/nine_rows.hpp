#pragma once

#include "read/row.hpp"

namespace sudoku::internal::reading {

/// The grid in nine rows, without their labels and margins, or its first fault.
Find find_of_rows(RowSpan rows);

/// Whether the rows are mostly lists of candidates.
bool has_many_candidates(RowSpan rows);

}  // namespace sudoku::internal::reading
