#pragma once

#include <algorithm>
#include <array>
#include <cstdint>
#include <cstring>
#include <span>

#include "variant/board/combinations.hpp"
#include "variant/board/faults.hpp"
#include "variant/solve/search/digit_tables.hpp"

// Tries a cage's combinations on its open cells, eight at once and without a branch.
namespace sudoku::internal::variant {

#ifdef __GNUC__
using EightSets = std::uint16_t __attribute__((vector_size(16)));
/// All ones where a set is empty.
inline EightSets where_empty(EightSets sets) { return reinterpret_cast<EightSets>(sets == 0); }
inline EightSets without_lowest(EightSets sets) { return sets & (sets - 1); }
inline EightSets eight_of(DigitMask set) { return EightSets{} + static_cast<std::uint16_t>(set); }
#else
struct EightSets {
  std::array<std::uint16_t, 8> sets;

  template <typename Change>
  static EightSets each(Change change) {
    EightSets result;
    for (int k = 0; k < 8; ++k) result.sets[k] = static_cast<std::uint16_t>(change(k));
    return result;
  }
  EightSets operator&(EightSets other) const {
    return each([&](int k) { return sets[k] & other.sets[k]; });
  }
  EightSets operator|(EightSets other) const {
    return each([&](int k) { return sets[k] | other.sets[k]; });
  }
  EightSets operator~() const {
    return each([&](int k) { return ~sets[k]; });
  }
};
inline EightSets where_empty(EightSets of) {
  return EightSets::each([&](int k) { return of.sets[k] == 0 ? -1 : 0; });
}
inline EightSets without_lowest(EightSets of) {
  return EightSets::each([&](int k) { return of.sets[k] & (of.sets[k] - 1); });
}
inline EightSets eight_of(DigitMask set) {
  return EightSets::each([&](int) { return set; });
}
#endif

inline DigitMask union_of(EightSets sets) {
  std::array<std::uint64_t, 2> halves;
  std::memcpy(halves.data(), &sets, sizeof sets);
  std::uint64_t all = halves[0] | halves[1];
  all |= all >> 32U;
  return static_cast<std::uint16_t>(all | all >> 16U);
}

/// Leaves in each of the `cells` the digits that it has in some combination, and returns the digits
/// that are in every one that fits. With none, the cells are left empty.
/// Within a combination it finds naked and hidden singles, which is nearly all there is to find.
template <std::size_t kExtent>
DigitMask filter_long_cage(std::span<DigitMask, kExtent> cells,
                           std::span<const DigitTables::Block> combinations) {
  std::array<EightSets, std::min<std::size_t>(kExtent, kLargestKillerSize)> kept;
  decltype(kept) within;
  const std::size_t count = cells.size();
  DigitMask any = 0;
  for (std::size_t k = 0; k < count; ++k) {
    kept[k] = EightSets{};
    any |= cells[k];
  }
  EightSets spared{};
  for (const DigitTables::Block& block : combinations) {
    if (block.sets[0] > any) break;
    EightSets sets;
    std::memcpy(&sets, &block, sizeof sets);
    EightSets wrong{};
    EightSets taken{};
    EightSets once{};
    EightSets twice{};
    for (std::size_t k = 0; k < count; ++k) {
      const EightSets digits = within[k] = sets & eight_of(cells[k]);
      const EightSets single = digits & where_empty(without_lowest(digits));
      wrong = wrong | (taken & single);
      taken = taken | single;
      twice = twice | (once & digits);
      once = once | digits;
    }
    wrong = wrong | (sets & ~once);
    for (std::size_t k = 0; k < count; ++k) {
      const EightSets digits = within[k];
      const EightSets hidden = digits & ~twice;
      const EightSets free = digits & (~taken | where_empty(without_lowest(digits)));
      within[k] = free & (hidden | where_empty(hidden));
      wrong = wrong | where_empty(within[k]) | without_lowest(hidden);
    }
    const EightSets is_right = where_empty(wrong);
    for (std::size_t k = 0; k < count; ++k) kept[k] = kept[k] | (within[k] & is_right);
    spared = spared | (~sets & is_right);
  }
  for (std::size_t k = 0; k < count; ++k) cells[k] = union_of(kept[k]);
  return any & ~union_of(spared);
}

/// The same for any number of cells but 0, which must add up to `sum`.
inline DigitMask filter_cage(std::span<DigitMask> cells, int sum, const DigitTables& tables) {
  const auto count = static_cast<int>(cells.size());
  if (count > 2 || sum < 1 || sum >= 2 * kLargestKillerSize) {
    // The usual lengths are unrolled, so that their cells stay in registers.
    const auto combinations = tables.combinations(count, sum);
    if (count == 3) return filter_long_cage(cells.first<3>(), combinations);
    if (count == 4) return filter_long_cage(cells.first<4>(), combinations);
    if (count == 5) return filter_long_cage(cells.first<5>(), combinations);
    return filter_long_cage(cells, combinations);
  }
  if (count == 1) return cells[0] &= mask_of(sum);
  const auto partners = [&](DigitMask digits) {
    const std::uint64_t mirrored = tables.mirrored(digits);
    return static_cast<DigitMask>(mirrored << sum >> (tables.width() + 1));
  };
  cells[0] &= partners(cells[1]) & ~(sum % 2 == 0 ? mask_of(sum / 2) : 0);
  cells[1] = partners(cells[0]);
  const DigitMask both = cells[0] | cells[1];
  return tables.count(both) == 2 ? both : 0;
}

}  // namespace sudoku::internal::variant
