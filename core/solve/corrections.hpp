#pragma once

#include <optional>
#include <vector>

#include "board/cell_set.hpp"
#include "board/grid.hpp"
#include "board/position.hpp"

// Undoing one slip in copying a puzzle: a wrong digit, a digit in the next cell, or a given that
// was left out or added.
namespace sudoku::internal {

/// Giving `digit` in `cell` (kBlank: erasing it) leaves exactly one solution.
struct Correction {
  Cell cell = 0;
  Digit digit = kBlank;
  /// The digit moves here from that cell, which is erased.
  std::optional<Cell> from = std::nullopt;

  bool operator==(const Correction&) const = default;
};

PencilMarks corrected(PencilMarks puzzle, const Correction& correction);

/// Every correction that changes, erases or moves what one of the `suspects` holds, or fills it if
/// it is blank. The likeliest comes first.
std::vector<Correction> find_corrections(const PencilMarks& puzzle, CellSet suspects);

}  // namespace sudoku::internal
