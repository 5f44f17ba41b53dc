#include "board/grid_set.hpp"

#include "board/random.hpp"

namespace sudoku::internal {

PackedGrid::PackedGrid(const Grid& grid) {
  for (int row = 0; row < kSide; ++row) {
    std::uint32_t number = 0;
    for (int column = 0; column < kSide; ++column)
      number = 10 * number + grid[cell_at(row, column)];
    rows_[row] = number;
  }
}

std::uint64_t PackedGrid::hash() const {
  std::uint64_t hash = rows_[0];
  for (int row = 1; row < kSide; row += 2) {
    hash = scramble(hash) ^ (std::uint64_t{rows_[row]} << 32U | rows_[row + 1]);
  }
  return scramble(hash);
}

}  // namespace sudoku::internal
