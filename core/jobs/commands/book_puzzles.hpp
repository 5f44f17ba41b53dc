#pragma once

#include <vector>

#include "jobs/job.hpp"
#include "text/book/book.hpp"

namespace sudoku::internal::book {

struct Examined {
  Puzzle puzzle;
  Outcome outcome = Outcome::one;
};

/// Solves and grades the piece's puzzles, which are all classic or all of other rules. Empty if the
/// piece fails.
std::vector<Examined> examine(Piece& piece, const Design& design);

}  // namespace sudoku::internal::book
