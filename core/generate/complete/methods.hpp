#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <span>

#include "generate/grids.hpp"

// The methods behind generate_grids.
namespace sudoku::internal {

inline constexpr std::uint64_t kRandomCapacity = 6'000'000'000'000;
inline constexpr std::uint64_t kFillCapacity = 487'710'720;
inline constexpr std::uint64_t kShiftCapacity = 2'903'040;
inline constexpr std::uint64_t kUniformCapacity = kRandomCapacity;  // it has no end of its own

void generate_random(const GridRequest& request, std::uint64_t index, std::span<Grid> grids,
                     InstructionSet set);
void generate_fill(const GridRequest& request, std::uint64_t index, std::span<Grid> grids);
void generate_shift(const GridRequest& request, std::uint64_t index, std::span<Grid> grids,
                    InstructionSet set);
void generate_uniform(const GridRequest& request, std::uint64_t index, std::span<Grid> grids);

/// Cuts the range that starts at `index` where blocks of `block_size` grids end, and calls
/// visit(block, the first grid's place in the block, grids) for each piece.
template <typename Visit>
void for_each_block(std::uint64_t index, std::span<Grid> grids, std::uint32_t block_size,
                    const Visit& visit) {
  while (!grids.empty()) {
    const auto place = static_cast<std::uint32_t>(index % block_size);
    const std::size_t count = std::min<std::size_t>(grids.size(), block_size - place);
    visit(index / block_size, place, grids.first(count));
    grids = grids.subspan(count);
    index += count;
  }
}

}  // namespace sudoku::internal
