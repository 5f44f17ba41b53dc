#include <array>

#include "generate/complete/disguise.hpp"
#include "generate/complete/methods.hpp"

// Every row is the first row, rotated by that row's offset. A block keeps its offsets while the
// first row runs through its orders, lexicographically. Grids of a block differ in that row, and
// blocks differ in their offsets, so none repeats.
namespace sudoku::internal {
namespace {

static_assert(kShiftCapacity == std::uint64_t{kLineOrderCount} * kRelabellings);

// The offsets start as 0, (3 6), (1 4 7), (2 5 8). The original program's loops advanced each group
// by next-permutation and never put it back: i, 5i + j and 5(6i + j) + k times in all.
std::array<int, kSide> offsets_of(std::uint64_t block) {
  const std::uint64_t i = block / 36;
  const std::uint64_t j = block / 6 % 6;
  const std::uint64_t k = block % 6;
  std::array<int, kSide> offsets{0, i == 0 ? 3 : 6, i == 0 ? 6 : 3};
  for (int row = 0; row < 3; ++row) {
    offsets[3 + row] = 1 + 3 * kTripleOrders[(5 * i + j) % 6][row];
    offsets[6 + row] = 2 + 3 * kTripleOrders[(5 * (6 * i + j) + k) % 6][row];
  }
  return offsets;
}

BaseGrid base_of(std::uint64_t block) {
  const std::array<int, kSide> offsets = offsets_of(block);
  BaseGrid base{};
  for (Cell cell = 0; cell < kCells; ++cell) {
    const int label = (column_of(cell) + offsets[row_of(cell)]) % kSide;
    base[row_of(cell)][column_of(cell)] = static_cast<std::uint8_t>(label);
  }
  return base;
}

}  // namespace

void generate_shift(const GridRequest& request, std::uint64_t index, std::span<Grid> grids,
                    InstructionSet set) {
  for_each_block(index, grids, kRelabellings,
                 [&](std::uint64_t block, std::uint32_t place, std::span<Grid> piece) {
                   const BaseGrid base = base_of(block);
                   const auto disguise_at = [&](std::uint32_t k) {
                     return disguise_of(base, {(place + k) / kTails, (place + k) % kTails, 0, 0});
                   };
                   fill_with_disguises(disguise_at, request.first_digit, piece, set);
                 });
}

}  // namespace sudoku::internal
