#include "board/grid_set.hpp"

#include "board/random.hpp"

namespace sudoku::internal {
namespace {

constexpr std::uint64_t kIndexBits = (std::uint64_t{1} << 40U) - 1;  // more than any memory holds

}  // namespace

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

std::optional<std::uint64_t> GridSet::find(const PackedGrid& grid) const {
  const std::uint64_t hash = grid.hash();
  for (auto at = static_cast<std::size_t>(hash);; ++at) {
    const std::uint64_t slot = slots_[at & (slots_.size() - 1)];
    if (slot == 0) return std::nullopt;
    const auto index = static_cast<std::size_t>((slot & kIndexBits) - 1);
    if ((slot ^ hash) <= kIndexBits && grids_[index] == grid) return index;
  }
}

void GridSet::add(const PackedGrid& grid) {
  if (4 * size() >= 3 * std::uint64_t{slots_.size()}) {
    const std::size_t larger = 2 * slots_.size();
    slots_ = std::vector<std::uint64_t>();  // so that the two tables are never held together
    slots_.resize(larger);
    for (std::uint64_t index = 0; index < size(); ++index) place(index);
  }
  grids_.push_back(grid);
  place(size() - 1);
}

void GridSet::place(std::uint64_t index) {
  const std::uint64_t hash = grids_[static_cast<std::size_t>(index)].hash();
  auto at = static_cast<std::size_t>(hash);
  while (slots_[at & (slots_.size() - 1)] != 0) ++at;
  slots_[at & (slots_.size() - 1)] = (hash & ~kIndexBits) | (index + 1);
}

}  // namespace sudoku::internal
