#pragma once

#include <cstddef>
#include <cstdint>
#include <span>

#include "board/grid.hpp"
#include "board/instruction_set.hpp"

// Sequences of complete grids. Grid i depends only on the request and i. No two grids of a
// sequence are the same, but for a tiny chance with `uniform`. Each method's source says why.
namespace sudoku::internal {

enum class GridMethod : std::uint8_t { random, fill, shift, uniform };

struct GridRequest {
  GridMethod method = GridMethod::random;
  Digit first_digit = 7;   // the top-left digit, 1 to 9
  std::uint64_t seed = 0;  // shift ignores it
};

/// The length of the method's sequence.
std::uint64_t capacity_of(GridMethod method);

/// Any range can be made, but it costs least in calls that start at a multiple of this and make
/// this many. So many grids and their text fit in a core's cache.
inline constexpr std::size_t kGridChunk = 1024;

/// Sets grids[k] to grid `first_index + k`, counting from 0. The range must lie within the
/// capacity.
void generate_grids(const GridRequest& request, std::uint64_t first_index, std::span<Grid> grids,
                    InstructionSet set = best_instruction_set());

}  // namespace sudoku::internal
