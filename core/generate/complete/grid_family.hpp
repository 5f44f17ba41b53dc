#pragma once

#include <array>
#include <cassert>
#include <cstdint>

#include "board/grid.hpp"
#include "board/random.hpp"
#include "generate/complete/disguise.hpp"
#include "generate/complete/orders.hpp"

namespace sudoku::internal {

/// Of two opposite spreads, a normal grid has the lower in its second box of a band or stack.
inline constexpr std::uint32_t kNormalSpreads = kSpreadCount / 2;
/// The orders within rows 2 and 3 of boxes 2 and 3.
inline constexpr std::uint32_t kTopBandOrders = 6 * 6 * 6 * 6;

/// Searches for a random grid with the top band that `spread` and `orders` name.
///
/// The grid is normal: box 1 reads 0 to 8, boxes 2 and 4 take normal spreads of it, and row 1 and
/// column 1 list their spreads' labels in the table's order. Relabelling any grid and ordering its
/// last six rows and columns makes it normal in exactly one way.
BaseGrid search_base_grid(std::uint32_t spread, std::uint32_t orders, Random& random);

/// A searched base grid and kMembers disguises of it. A disguise relabels the digits (8! ways, as
/// the top-left one is fixed), and reorders the last six rows and the last six columns (72 ways
/// each).
///
/// For one seed, no two (family number, member) pairs give the same grid, whatever the searches
/// found, because a grid tells its own pair:
///
/// 1. A base is normal (see search_base_grid). So box 1 gives the relabelling, row 1 the order of
/// the
///    columns, and column 1 the order of the rows. Undoing these gives the base, and its top band.
/// 2. Family numbers run through the 36,288 normal top bands lap after lap, in the order of a keyed
///    permutation. So the top band gives the number mod kTopBands.
/// 3. Given the band, the order of the columns less the relabelling's tail gives the member.
/// 4. Given both, the rest of the disguise is a known offset from a one-to-one function of the lap.
class GridFamily {
 public:
  static constexpr std::uint32_t kMembers = 64;
  static constexpr std::uint32_t kTopBands = kNormalSpreads * kTopBandOrders;
  static constexpr std::uint64_t kCount =
      std::uint64_t{kTopBands} * kRelabellings * kLineOrderCount;

  GridFamily() = default;
  /// `number` is below kCount.
  GridFamily(std::uint64_t seed, std::uint64_t number, Random& search);

  /// The result points into this family.
  Disguise member(std::uint32_t member) const {
    assert(member < kMembers);
    const std::uint64_t offsets = scramble(key_ + member);
    const std::uint32_t tail = offset<kTails>(lap_.tail, offsets >> 21U);
    return disguise_of(base_, {offset<kRelabellings / kTails>(lap_.head, offsets), tail,
                               offset<kLineOrderCount>(lap_.rows, offsets >> 42U),
                               (first_columns_ + tail + member) % kLineOrderCount});
  }

 private:
  static_assert(kMembers <= kLineOrderCount);

  /// Adds an amount drawn from the low 21 bits of `bits`.
  template <std::uint32_t kModulus>
  static std::uint32_t offset(std::uint32_t value, std::uint64_t bits) {
    const std::uint32_t sum =
        value + ((static_cast<std::uint32_t>(bits & 0x1FFFFFU) * kModulus) >> 21U);
    return sum < kModulus ? sum : sum - kModulus;
  }

  BaseGrid base_{};
  OrderNumbers lap_;
  std::uint32_t first_columns_ = 0;
  std::uint64_t key_ = 0;
};

}  // namespace sudoku::internal
