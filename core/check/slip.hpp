#pragma once

#include <cstddef>

#include "check/record_window.hpp"

namespace sudoku::internal {

/// How many answers in a row may be left out, or be spare, and the rest still be paired.
inline constexpr std::size_t kLongestSlip = 1000;

/// What to pass over before answers and puzzles are in step again. At most one is not 0.
struct Slip {
  std::size_t answers = 0;
  std::size_t puzzles = 0;
};

/// Both were read, and the answer has the puzzle's givens. It may still break the rules.
bool is_meant_for(const PlacedRecord& answer, const PlacedRecord& puzzle);

/// For a next answer that is not meant for the next puzzle. No slip means that it is just wrong.
Slip find_slip(RecordWindow& answers, RecordWindow& puzzles);

}  // namespace sudoku::internal
