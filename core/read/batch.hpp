#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "board/cell_set.hpp"
#include "board/diagnostic.hpp"
#include "board/grid.hpp"
#include "board/position.hpp"

namespace sudoku::internal {

/// A record that holds more than givens.
struct FullRecord {
  /// Into Batch::grids, which has the same givens.
  std::size_t index = 0;
  Position position;
  /// Only if it comes from a picture: the cells that may be misread.
  std::optional<CellSet> doubtful{};

  bool operator==(const FullRecord&) const = default;
};

/// What the reader found, in the order of the input. The first three vectors are parallel.
struct Batch {
  std::vector<Grid> grids;
  /// The line of each grid's first row, from 1.
  std::vector<std::uint64_t> lines;
  /// Each grid's number in the input, from 1. A faulty record uses up a number too.
  std::vector<std::uint64_t> numbers;
  /// By index. Kept apart, so that files of bare puzzles pay nothing for entries and marks.
  std::vector<FullRecord> full_records;
  std::vector<Diagnostic> diagnostics;

  /// Keeps the memory.
  void clear() {
    grids.clear();
    lines.clear();
    numbers.clear();
    full_records.clear();
    diagnostics.clear();
  }

  bool operator==(const Batch&) const = default;
};

}  // namespace sudoku::internal
