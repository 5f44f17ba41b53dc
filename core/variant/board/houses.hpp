#pragma once

#include <cstdint>
#include <vector>

#include "variant/board/rules.hpp"

namespace sudoku::internal::variant {

/// Cells that hold every digit once.
struct House {
  enum class Kind : std::uint8_t { row, column, box, region, diagonal, window };

  Kind kind = Kind::row;
  /// From 0 within its kind, in reading order. The first diagonal starts at the top left.
  int number = 0;
  CellList cells;
};

/// In the order of their kinds.
std::vector<House> houses_of(const Rules& rules);

}  // namespace sudoku::internal::variant
