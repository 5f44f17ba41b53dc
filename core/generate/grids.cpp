#include "generate/grids.hpp"

#include <cassert>

#include "generate/complete/methods.hpp"

namespace sudoku::internal {

std::uint64_t capacity_of(GridMethod method) {
  if (method == GridMethod::random) return kRandomCapacity;
  if (method == GridMethod::uniform) return kUniformCapacity;
  return method == GridMethod::fill ? kFillCapacity : kShiftCapacity;
}

void generate_grids(const GridRequest& request, std::uint64_t first_index, std::span<Grid> grids,
                    InstructionSet set) {
  assert(request.first_digit >= 1 && request.first_digit <= kSide);
  assert(first_index + grids.size() <= capacity_of(request.method));
  switch (request.method) {
    case GridMethod::random: generate_random(request, first_index, grids, set); break;
    case GridMethod::fill: generate_fill(request, first_index, grids); break;
    case GridMethod::shift: generate_shift(request, first_index, grids, set); break;
    case GridMethod::uniform: generate_uniform(request, first_index, grids); break;
  }
}

}  // namespace sudoku::internal
