#include <array>
#include <bit>

#include "board/random.hpp"
#include "generate/complete/fill_row.hpp"
#include "generate/complete/keyed_permutation.hpp"
#include "generate/complete/methods.hpp"

// A keyed permutation of the index picks the first row (40,320 ways) and the second (12,096), so no
// two grids are the same. Each further row starts from a shuffled 1 to 9, and each cell takes the
// first unused digit that its column and box allow. A stuck row is tried with a new shuffle. After
// kFailedRowsPerStart of those the grid restarts from its third row; it does so at once if some
// cell allows no digit, since all the remaining tries would fail.
//
// A label is a digit's column in the first row.
namespace sudoku::internal {
namespace {

constexpr std::uint32_t kSecondRows = kSpreadCount * 6 * 6 * 6;
constexpr int kFailedRowsPerStart = 100;

using FirstRowsPicker = KeyedPermutation<kRelabellings, kSecondRows>;
static_assert(kFillCapacity == FirstRowsPicker::kSize);

/// For each row, the column of each label, as a bit.
using Rows = std::array<ColumnSets, kSide>;

Rows first_two_rows(std::uint32_t second_row) {
  Rows rows{};
  const Nine& spread = kSpreads[second_row % kSpreadCount];
  std::uint32_t orders = second_row / kSpreadCount;
  for (int left = 0; left < kSide; left += 3, orders /= 6) {
    for (int k = 0; k < 3; ++k) {
      rows[0][left + k] = 1U << (left + k);
      rows[1][spread[left + kTripleOrders[orders % 6][k]]] = 1U << (left + k);
    }
  }
  return rows;
}

// Widens a set of columns to the whole of their boxes.
constexpr unsigned widened_to_boxes(unsigned columns) {
  return ((columns | (columns >> 1U) | (columns >> 2U)) & 0111U) * 7;
}

// What the rows so far leave open for each label.
class OpenCells {
 public:
  void close(int row, const ColumnSets& taken) {
    for (int label = 0; label < kSide; ++label) {
      columns_[label] |= taken[label];
      const unsigned in_band = allowed_[label] & ~widened_to_boxes(taken[label]);
      allowed_[label] = row % 3 == 2 ? kEveryColumn & ~columns_[label] : in_band;
    }
  }

  const ColumnSets& allowed() const { return allowed_; }

  bool has_dead_cell() const {
    unsigned alive = 0;
    for (const unsigned columns : allowed_) alive |= columns;
    return alive != kEveryColumn;
  }

 private:
  ColumnSets columns_{};
  ColumnSets allowed_{kEveryColumn, kEveryColumn, kEveryColumn, kEveryColumn, kEveryColumn,
                      kEveryColumn, kEveryColumn, kEveryColumn, kEveryColumn};
};

bool try_shuffled_row(const ColumnSets& allowed, Random& random, ColumnSets& taken) {
  const std::uint32_t order = random.below(kHeads * kTails);
  return try_row(allowed, kHeadOrders[order / kTails], kTailOrders[order % kTails], taken);
}

bool try_last_seven_rows(Rows& rows, Random& random) {
  OpenCells open;
  open.close(0, rows[0]);
  int failed_rows = 0;
  for (int row = 2; row < kSide; ++row) {
    open.close(row - 1, rows[row - 1]);
    if (open.has_dead_cell()) return false;  // all the tries that are left would fail
    while (!try_shuffled_row(open.allowed(), random, rows[row])) {
      if (++failed_rows == kFailedRowsPerStart) return false;
    }
  }
  return true;
}

Grid grid_of(const Rows& rows, const Nine& digits, std::uint32_t first_row) {
  const Nine& head = kHeadOrders[first_row / kTails];
  const Nine& tail = kTailOrders[first_row % kTails];
  Grid grid{};
  for (int label = 0; label < kSide; ++label) {
    const Digit digit = digits[head[tail[label]]];
    for (int row = 0; row < kSide; ++row) {
      grid[cell_at(row, std::countr_zero(rows[row][label]))] = digit;
    }
  }
  return grid;
}

}  // namespace

void generate_fill(const GridRequest& request, std::uint64_t index, std::span<Grid> grids) {
  Random keys(request.seed, kFillCapacity);
  const FirstRowsPicker pick(keys);
  const Nine digits = digits_led_by(request.first_digit);
  for (Grid& grid : grids) {
    const auto [first_row, second_row] = pick(static_cast<std::uint32_t>(index));
    Random random(request.seed, index++);
    Rows rows = first_two_rows(second_row);
    // Any two rows can be completed, and most starts succeed.
    while (!try_last_seven_rows(rows, random)) continue;
    grid = grid_of(rows, digits, first_row);
  }
}

}  // namespace sudoku::internal
