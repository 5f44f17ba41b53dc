#include "check/seen_grids.hpp"

#include <algorithm>
#include <cstring>

#include "board/random.hpp"

namespace sudoku::internal {
namespace {

std::uint64_t first_eight_of_row(const Grid& grid, int row) {
  std::uint64_t cells = 0;
  std::memcpy(&cells, &grid[cell_at(row, 0)], sizeof cells);
  return cells;
}

}  // namespace

std::uint64_t SeenGrids::Key::hash() const {
  return scramble(scramble(words[0]) + words[1]) ^ scramble(scramble(~words[2]) + words[3]);
}

SeenGrids::Prepared SeenGrids::prepare(const Grid& grid) const {
  Key key;
  for (int row = 0; row < 4; ++row) {
    key.words[row] = first_eight_of_row(grid, row) | first_eight_of_row(grid, row + 4) << 4U;
  }
  const std::uint64_t hash = key.hash();
  keys_.prefetch(hash);
  return {key, hash};
}

std::optional<GridPlace> SeenGrids::add(const Prepared& grid, GridPlace place) {
  if (const auto earlier = keys_.add(grid.key, grid.hash)) return place_of(*earlier);
  remember(keys_.size() - 1, place);
  return std::nullopt;
}

void SeenGrids::remember(std::uint64_t index, GridPlace place) {
  if (!runs_.empty()) {
    Run& run = runs_.back();
    const std::uint64_t steps = index - run.first_index;
    if (steps == 1) run.lines_apart = place.line - run.first.line;
    if (place == GridPlace{run.first.number + steps, run.first.line + steps * run.lines_apart}) {
      return;
    }
  }
  runs_.push_back({index, place});
}

GridPlace SeenGrids::place_of(std::uint64_t index) const {
  const Run& run =
      *(std::partition_point(runs_.begin(), runs_.end(),
                             [index](const Run& each) { return each.first_index <= index; }) -
        1);
  const std::uint64_t steps = index - run.first_index;
  return {run.first.number + steps, run.first.line + steps * run.lines_apart};
}

}  // namespace sudoku::internal
