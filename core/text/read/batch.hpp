#pragma once

#include <cstdint>
#include <vector>

#include "board/grid.hpp"
#include "text/diagnostic.hpp"

namespace sudoku::internal {

/// What the reader found, in the order of the input. The first three vectors are parallel.
struct Batch {
  std::vector<Grid> grids;
  /// The line of each grid's first row, from 1.
  std::vector<std::uint64_t> lines;
  /// Each grid's number in the input, from 1. A faulty record uses up a number too.
  std::vector<std::uint64_t> numbers;
  std::vector<Diagnostic> diagnostics;

  /// Keeps the memory.
  void clear() {
    grids.clear();
    lines.clear();
    numbers.clear();
    diagnostics.clear();
  }

  bool operator==(const Batch&) const = default;
};

}  // namespace sudoku::internal
