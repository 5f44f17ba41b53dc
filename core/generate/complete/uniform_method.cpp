#include <array>

#include "board/random.hpp"
#include "generate/complete/bands.hpp"
#include "generate/complete/methods.hpp"

// Once each column of each band has its three labels, the bands can be filled independently, so
// such a choice of columns stands for ways(top) * ways(middle) * ways(bottom) grids. Every grid is
// equally likely if the columns are drawn in proportion to that, and each band then takes any of
// its ways:
//
// 1. The top band's columns are those of a band drawn from all, so in proportion to ways(top).
// 2. A spread for each stack moves the labels to other columns in the middle band, and the opposite
//    spread does so in the bottom one. Each of the 56 * 56 * 56 choices is equally likely.
// 3. The draw is kept with a chance of ways(middle) * ways(bottom) / kMostWays^2: about 1 in 75.
//
// What Bands leaves out is drawn last: the order of rows and columns, and each label's digit.
namespace sudoku::internal {
namespace {

/// Random's 64 bits of state could reach only one grid in 40, and its streams can run into each
/// other. So each grid's index also keys the output. Unlike Random::below, this has no bias.
class FairDice {
 public:
  FairDice(std::uint64_t seed, std::uint64_t index) : random_(seed, index), key_(scramble(index)) {}

  std::uint32_t below(std::uint32_t bound) {
    while (true) {
      const std::uint64_t product = std::uint64_t{next_half()} * bound;
      const auto low = static_cast<std::uint32_t>(product);
      // Without the lowest 2^32 mod bound, each result has equally many halves (Lemire, 2019).
      if (low >= bound || low >= (0U - bound) % bound) {
        return static_cast<std::uint32_t>(product >> 32U);
      }
    }
  }

 private:
  std::uint32_t next_half() {
    has_half_ = !has_half_;
    bits_ = has_half_ ? scramble(random_.next() ^ key_) : bits_ >> 32U;
    return static_cast<std::uint32_t>(bits_);
  }

  Random random_;
  std::uint64_t key_;
  std::uint64_t bits_ = 0;
  bool has_half_ = false;
};

/// Takes one digit off a number in a mixed base.
std::uint32_t take(std::uint32_t& number, std::uint32_t base) {
  const std::uint32_t digit = number % base;
  number /= base;
  return digit;
}

struct Columns {
  std::array<Parting, 3> top{};  // by stack, as are the spreads
  std::array<std::uint32_t, 3> spreads{};

  Columns opposite() const {
    return {top, {other_spread(spreads[0]), other_spread(spreads[1]), other_spread(spreads[2])}};
  }
  /// The middle band's, named as Bands asks.
  Parting below(int stack, const Bands& bands) const {
    return bands.renamed(bands.spread(top[stack], spreads[stack]), spreads[0]);
  }
  std::uint32_t ways_below(const Bands& bands) const {
    return bands.ways(below(1, bands), below(2, bands));
  }
};

Columns draw_columns(const Bands& bands, FairDice& dice) {
  constexpr std::uint32_t kCrossings = Bands::kCrossings;
  while (true) {
    std::uint32_t top = dice.below(kCrossings * kSpreadCount * kCrossings * kCrossings);
    const Parting rows = bands.crossing(kPlainParting, take(top, kCrossings));
    const std::uint32_t across = take(top, kSpreadCount);
    const Parting second = bands.crossing(bands.spread(rows, across), take(top, kCrossings));
    const Parting third = bands.crossing(bands.spread(rows, other_spread(across)), top);

    std::uint32_t down = dice.below(kSpreadCount * kSpreadCount * kSpreadCount * Bands::kMostWays);
    const Columns columns{
        {kPlainParting, second, third},
        {take(down, kSpreadCount), take(down, kSpreadCount), take(down, kSpreadCount)}};
    if (down < columns.ways_below(bands) &&
        dice.below(Bands::kMostWays) < columns.opposite().ways_below(bands)) {
      return columns;
    }
  }
}

/// By stack: its labels, column after column.
using ColumnsOfBand = std::array<Nine, 3>;
/// By stack: where each of those columns stands in it.
using ColumnOrders = std::array<std::uint32_t, 3>;

void deal_band(const Bands& bands, const ColumnsOfBand& columns, const ColumnOrders& orders,
               FairDice& dice, Digit* cells) {
  const Nine& label_of_name = columns[0];
  Nine names{};
  for (std::uint8_t k = 0; k < kSide; ++k) names[label_of_name[k]] = k;
  const Parting second = bands.parting_of(pick_labels(names, columns[1]));
  const Parting third = bands.parting_of(pick_labels(names, columns[2]));
  std::uint32_t way = dice.below(6 * bands.ways(second, third));
  const auto& row_order = kTripleOrders[take(way, 6)];
  const auto [first_box, spread] = bands.rows(second, third, way);

  const Nine first =
      pick_labels(label_of_name, bands.labels_of(bands.crossing(kPlainParting, first_box)));
  const std::array<Nine, 3> rows{first, pick_labels(first, kSpreads[spread]),
                                 pick_labels(first, kSpreads[other_spread(spread)])};
  for (int stack = 0; stack < 3; ++stack) {
    Nine column_of_label{};
    for (int column = 0; column < 3; ++column) {
      for (int k = 3 * column; k < 3 * column + 3; ++k) {
        column_of_label[columns[stack][k]] = kTripleOrders[orders[stack]][column];
      }
    }
    for (int row = 0; row < 3; ++row) {
      for (int k = 3 * row; k < 3 * row + 3; ++k) {
        const std::uint8_t label = rows[stack][k];
        cells[cell_at(row_order[row], 3 * stack + column_of_label[label])] = label;
      }
    }
  }
}

Grid draw_grid(const Bands& bands, const Nine& digits, FairDice dice) {
  const Columns columns = draw_columns(bands, dice);
  ColumnsOfBand top{};
  ColumnsOfBand middle{};
  ColumnsOfBand bottom{};
  for (int stack = 0; stack < 3; ++stack) {
    top[stack] = bands.labels_of(columns.top[stack]);
    middle[stack] = pick_labels(top[stack], kSpreads[columns.spreads[stack]]);
    bottom[stack] = pick_labels(top[stack], kSpreads[other_spread(columns.spreads[stack])]);
  }
  const ColumnOrders orders{0, dice.below(6), dice.below(6)};
  Grid grid{};
  deal_band(bands, top, orders, dice, &grid[cell_at(0, 0)]);
  deal_band(bands, middle, orders, dice, &grid[cell_at(3, 0)]);
  deal_band(bands, bottom, orders, dice, &grid[cell_at(6, 0)]);

  const std::uint32_t order = dice.below(kRelabellings);
  Nine digit_of_label =
      pick_labels(pick_labels(digits, kHeadOrders[order / kTails]), kTailOrders[order % kTails]);
  std::swap(digit_of_label[0], digit_of_label[grid[0]]);
  for (Digit& cell : grid) cell = digit_of_label[cell];
  return grid;
}

}  // namespace

void generate_uniform(const GridRequest& request, std::uint64_t index, std::span<Grid> grids) {
  const Bands& bands = Bands::tables();
  const Nine digits = digits_led_by(request.first_digit);
  for (Grid& grid : grids) grid = draw_grid(bands, digits, FairDice(request.seed, index++));
}

}  // namespace sudoku::internal
