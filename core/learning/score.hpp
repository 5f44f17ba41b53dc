#pragma once

#include <cstdint>
#include <span>

#include "board/grid.hpp"

namespace sudoku::internal::learning {

/// In an answer, like any value above the size: something that is neither a digit nor a blank.
inline constexpr Digit kNoDigit = 255;

using Cells = std::span<const Digit>;

struct Score {
  enum class Reason : std::uint8_t {
    solved,
    incomplete,
    wrong,
    given_changed,
    broken_grid,
    no_grid,
    unsolvable
  };

  Reason reason = Reason::no_grid;
  /// The puzzle's blanks, by what the answer has there. All 0 for the last four reasons.
  int right = 0;
  int wrong = 0;
  int blank = 0;
  /// The first that is to blame, or -1.
  Cell cell = -1;

  /// A wrong digit undoes a right one, so guessing earns nothing.
  double reward() const;
};

int count_blanks(Cells cells);
/// Whether each cell is blank or a digit.
bool is_within(int size, Cells answer);
/// The first given that the answer lacks, or -1.
Cell first_changed(Cells givens, Cells answer);
/// For an answer that keeps the givens.
Score compare(Cells givens, Cells solution, Cells answer);

}  // namespace sudoku::internal::learning
