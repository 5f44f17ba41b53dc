#include <array>

#include "generate/complete/grid_family.hpp"
#include "generate/complete/methods.hpp"

// A search costs several times more than writing a grid, so most grids are disguises of a base.
// Families are numbered along the sequence. In block 0 every grid has its own. Each later block
// searches kFamiliesPerBlock more and takes them in turn, so it needs nothing from another block.
namespace sudoku::internal {
namespace {

constexpr std::uint32_t kBlockSize = 1024;
constexpr std::uint32_t kFamiliesPerBlock = kBlockSize / GridFamily::kMembers;

constexpr std::uint64_t first_family_of(std::uint64_t later_block) {
  return kBlockSize + (later_block - 1) * kFamiliesPerBlock;
}

static_assert(kGridChunk % kBlockSize == 0);
static_assert(first_family_of(kRandomCapacity / kBlockSize + 1) <= GridFamily::kCount);

GridFamily search_family(std::uint64_t seed, std::uint64_t number) {
  Random search(seed, number);
  return {seed, number, search};
}

void fill_first_block(const GridRequest& request, std::uint32_t place, std::span<Grid> grids,
                      InstructionSet set) {
  for (Grid& grid : grids) {
    const GridFamily family = search_family(request.seed, place++);
    const Disguise disguise = family.member(0);
    apply_disguises({&disguise, 1}, request.first_digit, {&grid, 1}, set);
  }
}

void fill_later_block(const GridRequest& request, std::uint64_t block, std::uint32_t place,
                      std::span<Grid> grids, InstructionSet set) {
  std::array<GridFamily, kFamiliesPerBlock> families;
  for (std::uint32_t k = 0; k < kFamiliesPerBlock && k < grids.size(); ++k) {
    const std::uint32_t slot = (place + k) % kFamiliesPerBlock;
    families[slot] = search_family(request.seed, first_family_of(block) + slot);
  }
  const auto disguise_at = [&](std::uint32_t k) {
    return families[(place + k) % kFamiliesPerBlock].member((place + k) / kFamiliesPerBlock);
  };
  fill_with_disguises(disguise_at, request.first_digit, grids, set);
}

}  // namespace

void generate_random(const GridRequest& request, std::uint64_t index, std::span<Grid> grids,
                     InstructionSet set) {
  for_each_block(index, grids, kBlockSize,
                 [&](std::uint64_t block, std::uint32_t place, std::span<Grid> piece) {
                   if (block == 0) {
                     fill_first_block(request, place, piece, set);
                   } else {
                     fill_later_block(request, block, place, piece, set);
                   }
                 });
}

}  // namespace sudoku::internal
