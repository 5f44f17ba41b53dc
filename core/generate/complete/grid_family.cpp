#include "generate/complete/grid_family.hpp"

#include "generate/complete/keyed_permutation.hpp"

namespace sudoku::internal {
namespace {

// Far from the streams that callers number their searches with.
constexpr std::uint64_t kFirstKeyStream = std::uint64_t{1} << 63U;

// Spreads successive laps over all the disguises, so that they do not look alike.
OrderNumbers orders_of_lap(std::uint32_t lap, Random& keys) {
  const auto [relabelling, rows] = KeyedPermutation<kRelabellings, kLineOrderCount>(keys)(lap);
  return {relabelling / kTails, relabelling % kTails, rows, 0};
}

}  // namespace

GridFamily::GridFamily(std::uint64_t seed, std::uint64_t number, Random& search) {
  assert(number < kCount);
  const auto band = static_cast<std::uint32_t>(number % kTopBands);
  Random seed_keys(seed, kFirstKeyStream + kTopBands);
  const auto [orders, spread] = KeyedPermutation<kTopBandOrders, kNormalSpreads>(seed_keys)(band);
  base_ = search_base_grid(spread, orders, search);

  Random band_keys(seed, kFirstKeyStream + band);
  lap_ = orders_of_lap(static_cast<std::uint32_t>(number / kTopBands), band_keys);
  first_columns_ = band_keys.below(kLineOrderCount);
  key_ = band_keys.next();
}

}  // namespace sudoku::internal
