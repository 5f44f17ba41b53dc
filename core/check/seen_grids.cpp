#include "check/seen_grids.hpp"

#include <algorithm>
#include <cstring>
#include <utility>

#include "board/random.hpp"

namespace sudoku::internal {
namespace {

constexpr std::uint64_t kLowHalf = 0xFFFFFFFF;

std::uint64_t first_eight_of_row(const Grid& grid, int row) {
  std::uint64_t cells = 0;
  std::memcpy(&cells, &grid[cell_at(row, 0)], sizeof cells);
  return cells;
}

std::uint64_t hash_of(const std::array<std::uint64_t, 4>& key) {
  return (scramble(scramble(key[0]) + key[1]) ^ scramble(scramble(~key[2]) + key[3])) & ~kLowHalf;
}

/// By the hash's highest bits, so that grow() goes through both tables in order.
std::size_t home_of(std::uint64_t slot, std::size_t slots) {
  return static_cast<std::size_t>((slot >> 32U) * slots >> 32U);
}

}  // namespace

SeenGrids::Prepared SeenGrids::prepare(const Grid& grid) const {
  Key key{};
  for (int row = 0; row < 4; ++row) {
    key[row] = first_eight_of_row(grid, row) | first_eight_of_row(grid, row + 4) << 4U;
  }
  const std::uint64_t hash = hash_of(key);
#ifdef __GNUC__
  __builtin_prefetch(&slots_[home_of(hash, slots_.size())]);
#endif
  return {key, hash};
}

std::optional<GridPlace> SeenGrids::add(const Prepared& grid, GridPlace place) {
  if (size_ >= slots_.size() / 4 * 3) grow();
  const auto& [key, hash] = grid;
  std::size_t at = home_of(hash, slots_.size());
  for (; slots_[at] != 0; at = (at + 1) & (slots_.size() - 1)) {
    if ((slots_[at] & ~kLowHalf) != hash) continue;
    const auto index = static_cast<std::size_t>(slots_[at] & kLowHalf) - 1;
    if (keys_[index / kKeysInABlock][index % kKeysInABlock] == key) return place_of(index);
  }
  remember(key, place);
  slots_[at] = hash | size_;
  return std::nullopt;
}

void SeenGrids::grow() {
  std::vector<std::uint64_t> larger(2 * slots_.size());
  for (const std::uint64_t slot : slots_) {
    if (slot == 0) continue;
    std::size_t at = home_of(slot, larger.size());
    while (larger[at] != 0) at = (at + 1) & (larger.size() - 1);
    larger[at] = slot;
  }
  slots_ = std::move(larger);
}

void SeenGrids::remember(const Key& key, GridPlace place) {
  const std::size_t index = size_++;
  if (index % kKeysInABlock == 0) keys_.emplace_back().reserve(kKeysInABlock);
  keys_.back().push_back(key);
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

GridPlace SeenGrids::place_of(std::size_t index) const {
  const Run& run =
      *(std::partition_point(runs_.begin(), runs_.end(),
                             [index](const Run& each) { return each.first_index <= index; }) -
        1);
  const std::uint64_t steps = index - run.first_index;
  return {run.first.number + steps, run.first.line + steps * run.lines_apart};
}

}  // namespace sudoku::internal
