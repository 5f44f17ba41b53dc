#pragma once

#include <array>
#include <vector>

#include "generate/puzzles.hpp"
#include "variant/board/rules.hpp"

namespace sudoku::internal::variant {

/// Up to four cells.
struct FewCells {
  std::array<Cell, 4> cells{};
  int count = 0;

  void add(Cell cell) { cells[count++] = cell; }
  const Cell* begin() const { return cells.data(); }
  const Cell* end() const { return cells.data() + count; }
};

/// Which cells of a board touch, and which a symmetry maps to each other.
struct Geometry {
  explicit Geometry(int side, Symmetry symmetry = Symmetry::none);

  int size;
  int cells;
  std::vector<FewCells> neighbours;
  std::vector<Cell> images;
  /// By cell: itself, its image, and so on.
  std::vector<FewCells> orbits;
  /// The first cell of each orbit.
  CellList leaders;
};

}  // namespace sudoku::internal::variant
