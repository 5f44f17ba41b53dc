#pragma once

#include "logic/ladder.hpp"

namespace sudoku::internal {

/// The techniques of Sudoku Explainer in its order. A rung costs the least that its steps rate.
Rungs standard_rungs(Effort effort = Effort::exact);

}  // namespace sudoku::internal
