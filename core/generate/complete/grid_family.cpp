#include "generate/complete/grid_family.hpp"

#include <bit>
#include <cassert>

#include "generate/complete/keyed_permutation.hpp"

namespace sudoku::internal {
namespace {

// Below the top band the search first settles which three labels each column of a band holds, and
// then deals them into rows. Columns and labels form a 3-regular bipartite graph, whose edges can
// always be coloured with three rows (Konig's theorem), so nothing is ever taken back. The search
// can reach every grid, though not all equally often.

constexpr unsigned kAllNine = 0x1FF;

// The guard bit tells the compiler that the set is not empty.
int lowest(unsigned set) { return std::countr_zero(set | (1U << 8U)); }

/// The three labels of each column of a band, each as a bit.
using BandColumns = std::array<std::array<std::uint16_t, 3>, kSide>;
/// A set of labels, or one label's bit, for each column.
using LabelSets = std::array<unsigned, kSide>;

void set_top_band(std::uint32_t spread, std::uint32_t orders, BaseGrid& grid) {
  for (int row = 0; row < 3; ++row) {
    for (int k = 0; k < 3; ++k) grid[row][k] = static_cast<std::uint8_t>(3 * row + k);
    for (const int box : {1, 2}) {
      const Nine& labels = kSpreads[box == 1 ? spread : other_spread(spread)];
      const auto& order = kTripleOrders[row == 0 ? 0 : orders % 6];
      if (row != 0) orders /= 6;
      for (int k = 0; k < 3; ++k) grid[row][3 * box + k] = labels[3 * row + order[k]];
    }
  }
}

void spread_stack(const BaseGrid& grid, int stack, std::uint32_t spread, BandColumns& columns) {
  for (int place = 0; place < kSide; ++place) {
    const int from = kSpreads[spread][place];
    const int label = grid[from % 3][3 * stack + from / 3];
    columns[3 * stack + place / 3][place % 3] = static_cast<std::uint16_t>(1U << label);
  }
}

// One label from each column, all different. Column 1 gives its first. Columns 2 to 6 run through
// all their choices from a random start, until the three labels left over fit the last stack.
LabelSets pick_first_row(const BandColumns& columns, const LabelSets& sets, Random& random) {
  constexpr std::uint32_t kChoices = 3 * 3 * 3 * 3 * 3;
  constexpr std::uint32_t kStride = 149;  // shares no factor with kChoices
  static constexpr auto kSlots = [] {
    std::array<std::array<std::uint8_t, 6>, kChoices> slots{};
    for (std::uint32_t choice = 0; choice < kChoices; ++choice) {
      for (std::uint32_t column = 1, rest = choice; column < 6; ++column, rest /= 3) {
        slots[choice][column] = static_cast<std::uint8_t>(rest % 3);
      }
    }
    return slots;
  }();

  LabelSets row{};
  for (std::uint32_t choice = random.below(kChoices);; choice = (choice + kStride) % kChoices) {
    unsigned left = kAllNine;
    for (int column = 0; column < 6; ++column) {
      row[column] = columns[column][kSlots[choice][column]];
      left &= ~row[column];
    }
    // Each column must get exactly one. A repeat among the six leaves too many for that.
    unsigned misfit = 0;
    for (int column = 6; column < kSide; ++column) {
      row[column] = sets[column] & left;
      misfit |= (row[column] - 1) & (row[column] | ~kAllNine);
    }
    if (misfit == 0) return row;
  }
}

// Each column has two labels left and each label two columns, so they form closed chains along
// which the rows alternate. Column 1 gives `first_label`; other chains start at random.
LabelSets pick_second_row(const LabelSets& pairs, unsigned first_label, Random& random) {
  std::array<int, kSide> column_sums{};
  for (int column = 0; column < kSide; ++column) {
    column_sums[lowest(pairs[column])] += column;
    column_sums[lowest(pairs[column] & (pairs[column] - 1))] += column;
  }
  LabelSets row{};
  std::uint64_t coins = random.next();
  for (unsigned open = kAllNine; open != 0; coins >>= 1U) {
    int column = lowest(open);
    const unsigned higher = pairs[column] & (pairs[column] - 1);
    unsigned label = higher ^ ((coins & 1U) != 0 ? pairs[column] : 0);
    if (column == 0) label = first_label;
    while (((open >> column) & 1U) != 0) {
      open ^= 1U << column;
      row[column] = label;
      label ^= pairs[column];
      column = column_sums[lowest(label)] - column;
    }
  }
  return row;
}

void deal_band(const BandColumns& columns, int top_row, Random& random, BaseGrid& grid) {
  LabelSets left{};
  for (int column = 0; column < kSide; ++column) {
    for (const unsigned label : columns[column]) left[column] |= label;
  }
  const auto place = [&](int row, const LabelSets labels) {
    for (int column = 0; column < kSide; ++column) {
      grid[row][column] = static_cast<std::uint8_t>(lowest(labels[column]));
      left[column] ^= labels[column];
    }
  };
  place(top_row, pick_first_row(columns, left, random));
  place(top_row + 1, pick_second_row(left, columns[0][1], random));
  place(top_row + 2, left);
}

// Far from the streams that callers number their searches with.
constexpr std::uint64_t kFirstKeyStream = std::uint64_t{1} << 63U;

// Spreads successive laps over all the disguises, so that they do not look alike.
OrderNumbers orders_of_lap(std::uint32_t lap, Random& keys) {
  const auto [relabelling, rows] = KeyedPermutation<kRelabellings, kLineOrderCount>(keys)(lap);
  return {relabelling / kTails, relabelling % kTails, rows, 0};
}

}  // namespace

BaseGrid search_base_grid(std::uint32_t spread, std::uint32_t orders, Random& random) {
  assert(spread < kNormalSpreads && orders < kTopBandOrders);
  BaseGrid grid{};
  set_top_band(spread, orders, grid);
  BandColumns middle{};
  BandColumns bottom{};
  for (int stack = 0; stack < 3; ++stack) {
    const std::uint32_t down = random.below(stack == 0 ? kNormalSpreads : kSpreadCount);
    spread_stack(grid, stack, down, middle);
    spread_stack(grid, stack, other_spread(down), bottom);
  }
  deal_band(middle, 3, random, grid);
  deal_band(bottom, 6, random, grid);
  return grid;
}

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
