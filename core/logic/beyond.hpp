#pragma once

#include "logic/techniques/finders.hpp"

namespace sudoku::internal {

/// The least that the next step can rate, in tenths, when no technique here applies. The scale
/// goes on with chains that may use locked candidates, pairs and X-wings as links (from 9.0), and
/// then with chains inside chains (from 9.5). This tests whether the first kind could be enough.
int least_tenths_beyond(const Search& search);

}  // namespace sudoku::internal
