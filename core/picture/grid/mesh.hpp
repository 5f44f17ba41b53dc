#pragma once

#include <array>

#include "board/grid.hpp"
#include "picture/image/geometry.hpp"

namespace sudoku::internal::picture {

/// Where the 10 x 10 crossings of a grid's lines are. Each has its own place, as paper bends.
struct Mesh {
  std::array<std::array<Point, kSide + 1>, kSide + 1> rows{};

  constexpr Quad cell(Cell cell) const {
    const int r = row_of(cell);
    const int c = column_of(cell);
    return {{rows[r][c], rows[r][c + 1], rows[r + 1][c + 1], rows[r + 1][c]}};
  }
  constexpr Quad outline() const {
    return {{rows[0][0], rows[0][kSide], rows[kSide][kSide], rows[kSide][0]}};
  }
  /// Starting from what was the top right corner.
  constexpr Mesh turned() const {
    Mesh mesh;
    for (int r = 0; r <= kSide; ++r) {
      for (int c = 0; c <= kSide; ++c) mesh.rows[r][c] = rows[c][kSide - r];
    }
    return mesh;
  }
};

}  // namespace sudoku::internal::picture
