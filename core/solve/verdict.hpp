#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "board/cell_set.hpp"
#include "board/grid.hpp"
#include "board/position.hpp"
#include "board/rules.hpp"

namespace sudoku::internal {

// Undoing one slip in copying a puzzle: a wrong digit, a digit in the next cell, or a given that
// was left out or added.

/// Giving `digit` in `cell` (kBlank: erasing it) leaves exactly one solution.
struct Correction {
  Cell cell = 0;
  Digit digit = kBlank;
  /// The digit moves here from that cell, which is erased.
  std::optional<Cell> from = std::nullopt;
  /// Digits that only followed from the mistake, and go with it.
  CellSet erased{};

  bool operator==(const Correction&) const = default;
};

PencilMarks corrected(PencilMarks puzzle, const Correction& correction);

/// Every correction that changes, erases or moves what one of the `suspects` holds, or fills it if
/// it is blank. The likeliest comes first.
std::vector<Correction> find_corrections(const PencilMarks& puzzle, CellSet suspects);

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
