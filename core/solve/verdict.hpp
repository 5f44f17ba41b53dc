#pragma once

#include <cstdint>
#include <vector>

#include "board/cell_set.hpp"
#include "board/grid.hpp"
#include "board/position.hpp"
#include "board/rules.hpp"
#include "solve/corrections.hpp"

namespace sudoku::internal {

enum class Outcome : std::uint8_t { clash, none, one, several };

struct Verdict {
  Outcome outcome = Outcome::none;
  Clash clash;                    // for Outcome::clash
  std::uint64_t count = 0;        // solutions, up to the limit
  bool stopped_at_limit = false;  // so there may be more
  Grid solution{};                // for one and several: the one that solve_batch gives
  CellSet undecided;              // for several: every cell on which some two solutions differ
};

/// `limit` is at least 2.
Verdict judge(const Grid& puzzle, std::uint64_t limit);
Verdict judge(const PencilMarks& puzzle, std::uint64_t limit);

struct Diagnosis {
  /// Givens that cannot stand together, though they can without any one of them.
  CellSet conflict;
  /// All of them, the likeliest first.
  std::vector<Correction> corrections;
};

/// Why a puzzle has no solution. Only for Outcome::clash and Outcome::none.
Diagnosis diagnose(const Grid& puzzle);
/// Every cell with marks counts as a given here, and erasing it lets it hold any digit.
Diagnosis diagnose(const PencilMarks& puzzle);

}  // namespace sudoku::internal
