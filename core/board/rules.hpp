#pragma once

#include <optional>

#include "board/cell_set.hpp"
#include "board/grid.hpp"
#include "board/units.hpp"

namespace sudoku::internal {

/// Two cells of one unit that hold the same digit.
struct Clash {
  Cell first = 0;
  Cell second = 0;
  Unit unit = 0;
  Digit digit = kBlank;

  bool operator==(const Clash&) const = default;
};

/// The clash whose second cell comes first in reading order.
std::optional<Clash> find_clash(const Grid& grid);

/// Every cell that takes part in some clash.
CellSet clashing_cells(const Grid& grid);

/// Complete, and without a clash.
bool is_solved(const Grid& grid);

bool keeps_givens(const Grid& puzzle, const Grid& answer);

}  // namespace sudoku::internal
