#include "check/seen_grids.hpp"

#include <algorithm>
#include <utility>

#include "board/random.hpp"

namespace sudoku::internal {
namespace {

constexpr std::uint64_t kLowHalf = 0xFFFFFFFF;

std::uint32_t rank_of_row(const Digit* row) {
  // Nibble d of `smaller` counts the unused digits below d.
  std::uint64_t smaller = 0x8765432100;
  std::uint32_t rank = 0;
  for (unsigned column = 0; column < kSide - 1; ++column) {
    const unsigned shift = 4U * row[column];
    rank = rank * (kSide - column) + static_cast<std::uint32_t>(smaller >> shift & 0xFU);
    smaller -= std::uint64_t{0x1111111110} << shift;
  }
  return rank;
}

std::size_t home_of(std::uint64_t slot, std::size_t slots) {
  return static_cast<std::size_t>(slot >> 32U) & (slots - 1);
}

}  // namespace

SeenGrids::Key SeenGrids::key_of(const Grid& grid) {
  Key key{};
  for (unsigned row = 0; row < kSide - 1; ++row) {
    const std::uint32_t rank = rank_of_row(&grid[std::size_t{row} * kSide]);
    key[row / 2] |= rank << 16U >> (row % 2 * 16U);
    key.back() |= rank >> 16U << (row * 4);
  }
  return key;
}

std::optional<GridPlace> SeenGrids::add(const Grid& grid, GridPlace place) {
  if (keys_.size() >= slots_.size() / 4 * 3) grow();
  const Key key = key_of(grid);
  std::uint64_t hash = 0;
  for (const std::uint32_t word : key) hash = scramble(hash + word);
  hash &= ~kLowHalf;

  std::size_t at = home_of(hash, slots_.size());
  for (; slots_[at] != 0; at = (at + 1) & (slots_.size() - 1)) {
    const auto index = static_cast<std::size_t>(slots_[at] & kLowHalf) - 1;
    if ((slots_[at] & ~kLowHalf) == hash && keys_[index] == key) return place_of(index);
  }
  remember(place);
  keys_.push_back(key);
  slots_[at] = hash | keys_.size();
  return std::nullopt;
}

void SeenGrids::grow() {
  constexpr std::size_t kFewestSlots = 1024;
  std::vector<std::uint64_t> larger(std::max(kFewestSlots, 2 * slots_.size()));
  for (const std::uint64_t slot : slots_) {
    if (slot == 0) continue;
    std::size_t at = home_of(slot, larger.size());
    while (larger[at] != 0) at = (at + 1) & (larger.size() - 1);
    larger[at] = slot;
  }
  slots_ = std::move(larger);
}

void SeenGrids::remember(GridPlace place) {
  if (!runs_.empty()) {
    Run& run = runs_.back();
    const std::uint64_t steps = keys_.size() - run.first_index;
    if (steps == 1) run.lines_apart = place.line - run.first.line;
    if (place == GridPlace{run.first.number + steps, run.first.line + steps * run.lines_apart}) {
      return;
    }
  }
  runs_.push_back({keys_.size(), place});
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
