#include "board/grid.hpp"

#include <algorithm>

namespace sudoku::internal {

int count_givens(const Grid& grid) {
  return kCells - static_cast<int>(std::count(grid.begin(), grid.end(), kBlank));
}

std::string to_line(const Grid& grid) {
  // With no branch, which would be guessed wrong at every third cell.
  Grid signs = grid;
  for (Digit& sign : signs) sign = static_cast<Digit>(sign + '0' - ('0' - '.') * (sign == kBlank));
  return {reinterpret_cast<const char*>(signs.data()), kCells};
}

std::optional<Grid> from_line(std::string_view line) {
  if (line.size() != kCells) return std::nullopt;
  Grid grid{};
  for (Cell cell = 0; cell < kCells; ++cell) {
    if (line[cell] == '.') continue;
    if (line[cell] < '0' || line[cell] > '9') return std::nullopt;
    grid[cell] = static_cast<Digit>(line[cell] - '0');
  }
  return grid;
}

}  // namespace sudoku::internal
