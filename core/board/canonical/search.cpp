#include <algorithm>
#include <bit>
#include <cstring>
#include <utility>
#include <vector>

#include "board/canonical.hpp"
#include "board/canonical/draft.hpp"
#include "board/digit_set.hpp"
#include "board/rules.hpp"
#include "board/units.hpp"

// The form is found row by row, keeping every draft that ties for the smallest rows so far. No
// arrangement is met twice, which bounds the work; a puzzle needs a few dozen.
namespace sudoku::internal {
namespace {

/// By how many of three columns or stacks are tied, and by the givens in each, two bits apiece and
/// the first highest: the orders to try, a bit for each of kTripleOrders. Those with fewer givens
/// go first. Equal ones go in any order, unless they are blank and so stay tied.
constexpr auto kTieBreaks = [] {
  std::array<std::array<std::uint8_t, 64>, 4> breaks{};
  for (int tied = 0; tied <= 3; ++tied) {
    for (int counts = 0; counts < 64; ++counts) {
      const auto givens = [counts](int k) { return (counts >> (4 - 2 * k)) & 3; };
      for (int number = 0; number < 6; ++number) {
        const auto& order = kTripleOrders[number];
        bool fits = true;
        for (int k = tied; k < 3; ++k) fits = fits && order[k] == k;
        for (int k = 1; k < tied; ++k) {
          fits = fits && givens(order[k - 1]) <= givens(order[k]) &&
                 (givens(order[k]) > 0 || order[k - 1] < order[k]);
        }
        if (fits) breaks[tied][counts] |= 1U << number;
      }
    }
  }
  return breaks;
}();

/// Reorders three groups of kBits bits, by the lowest of `orders`.
template <unsigned kBits>
std::uint64_t reorder(std::uint64_t three, unsigned orders) {
  // Each group is moved by multiplying it with a power of two.
  static constexpr auto kMoves = [] {
    std::array<std::array<std::uint32_t, 4>, 64> moves{};
    for (unsigned set = 1; set < moves.size(); ++set) {
      for (unsigned to = 0; to < 3; ++to) {
        moves[set][kTripleOrders[std::countr_zero(set)][to]] = 1U << (kBits * (2 - to));
      }
    }
    return moves;
  }();
  constexpr std::uint64_t kGroup = (1U << kBits) - 1;
  return ((three >> (2 * kBits)) & kGroup) * kMoves[orders][0] +
         ((three >> kBits) & kGroup) * kMoves[orders][1] + (three & kGroup) * kMoves[orders][2];
}

constexpr unsigned stack_of(PackedRow row, int stack) {
  return (row >> (24 - 12 * stack)) & 0xFFFU;
}

/// 1 for each cell that is not blank.
constexpr PackedRow givens_of(PackedRow row) {
  return (row | row >> 1U | row >> 2U | row >> 3U) & 0x111'111'111;
}

/// By a line's givens, a bit for each: how many blanks it can begin with as the first row.
constexpr auto kLeadingBlanks = [] {
  std::array<std::uint8_t, 512> blanks{};
  for (unsigned givens = 0; givens < blanks.size(); ++givens) {
    int most = 0;
    for (unsigned left = 0; left < kSide; left += 3) {
      const int in_stack = 3 - std::popcount((givens >> left) & 7U);
      blanks[givens] += in_stack == 3 ? 3 : 0;
      if (in_stack < 3) most = std::max(most, in_stack);
    }
    blanks[givens] += most;
  }
  return blanks;
}();

class FormSearch {
 public:
  Grid find(const Grid& grid) {
    Grid form{};
    named_ = 0;
    tied_stacks_ = 3;
    tied_columns_ = {3, 3, 3};
    int row = 0;
    if (load(grid) && is_solved(grid)) {
      find_solved_openings(lines_, drafts_);
      record(0x123'456'789, row++, form);
    } else {
      drafts_.assign({Draft{.unused_lines = 0x1FFU}, Draft{.unused_lines = 0x1FFU << 9U}});
    }
    for (; row < kSide; ++row) record(add_row(row), row, form);
    return form;
  }

 private:
  /// Returns whether the grid is full.
  bool load(const Grid& grid) {
    // In each line: a bit for each given's place, and from bit 16 on, one for each digit.
    std::array<std::uint32_t, kLines> givens{};
    std::uint32_t repeated = 0;
    for (int row = 0; row < kSide; ++row) {
      std::uint32_t in_row = 0;
      for (int column = 0; column < kSide; ++column) {
        const Digit digit = grid[cell_at(row, column)];
        lines_[row][column] = lines_[kSide + column][row] = digit;
        const std::uint32_t bit = DigitSet::of(digit).bits() << 16U;
        const std::uint32_t given = digit != kBlank ? 1 : 0;
        repeated |= bit & (in_row | givens[kSide + column]);
        in_row |= bit | given << column;
        givens[kSide + column] |= bit | given << row;
      }
      givens[row] = in_row;
    }
    has_repeats_ = repeated != 0;
    int most_blanks = 0;
    for (const unsigned line : givens)
      most_blanks = std::max<int>(most_blanks, kLeadingBlanks[line & 0x1FFU]);
    first_lines_ = 0;
    for (int line = 0; line < kLines; ++line) {
      first_lines_ |= (kLeadingBlanks[givens[line] & 0x1FFU] == most_blanks ? 1U : 0U) << line;
      earlier_twins_[line] = 0;
      for (int other = line - line % 3; other < line; ++other) {
        if (givens[other] != givens[line] || lines_[other] != lines_[line]) continue;
        earlier_twins_[line] |= 1U << other;
      }
    }
    return most_blanks == 0;
  }

  /// All drafts read the same, so they have the same number of names, and the same ties.
  void record(PackedRow names, int row, Grid& form) {
    for (int place = 0; place < kSide; ++place) {
      form[cell_at(row, place)] = static_cast<Digit>(unpack(names, place));
      named_ = std::max(named_, unpack(names, place));
    }
    for (int stack = 0; stack < 3; ++stack) {
      const int blanks = (std::countl_zero(stack_of(names, stack)) - 20) / 4;
      tied_columns_[stack] = std::min(tied_columns_[stack], blanks);
    }
    tied_stacks_ = std::min(tied_stacks_, (std::countl_zero(names) - 28) / 12);
  }

  PackedRow add_row(int row) {
    smallest_ = UINT64_MAX;
    longer_.clear();
    for (const Draft& draft : drafts_) {
      std::uint32_t choices = draft.unused_lines;
      if (row == 0) choices &= first_lines_;
      if (row % 3 != 0) choices &= 7U << (draft.last_line / 3 * 3);
      for (; choices != 0; choices &= choices - 1) {
        line_ = std::countr_zero(choices);
        if ((earlier_twins_[line_] & draft.unused_lines) == 0) order_stacks(draft);
      }
    }
    drafts_.swap(longer_);
    if (named_ == kSide) return smallest_;
    PackedRow names = 0;
    for (Draft& draft : drafts_) names = draft.name_digits(lines_, named_);
    return names;
  }

  void order_stacks(const Draft& draft) {
    const PackedRow row = draft.peek(lines_[line_]);
    if ((tied_columns_[0] | tied_columns_[1] | tied_columns_[2]) < 2)
      return offer(draft, draft.columns, row);
    if (tied_stacks_ < 2) return order_columns(draft, draft.columns, row);
    const PackedRow sums = givens_of(row) * 0x111 >> 8U;  // in the last cell of each stack
    const unsigned counts = unpack(sums, 2) << 4U | unpack(sums, 5) << 2U | unpack(sums, 8);
    for (unsigned orders = kTieBreaks[tied_stacks_][counts]; orders != 0; orders &= orders - 1) {
      order_columns(draft, reorder<12>(draft.columns, orders), reorder<12>(row, orders));
    }
  }

  void order_columns(const Draft& draft, PackedRow columns, PackedRow row) {
    std::array<unsigned, 3> orders{};
    for (int stack = 0; stack < 3; ++stack) {
      const unsigned givens = stack_of(givens_of(row), stack);
      const unsigned counts = (givens >> 8U) << 4U | (givens & 0x10U) >> 2U | (givens & 1U);
      orders[stack] = kTieBreaks[tied_columns_[stack]][counts];
      if (has_repeats_) orders[stack] &= orders_keeping_twins(columns, stack);
    }
    for (unsigned left = orders[0]; left != 0; left &= left - 1) {
      for (unsigned middle = orders[1]; middle != 0; middle &= middle - 1) {
        for (unsigned right = orders[2]; right != 0; right &= right - 1) {
          const auto reordered = [&](PackedRow cells) {
            return reorder<4>(cells >> 24U, left) << 24U | reorder<4>(cells >> 12U, middle) << 12U |
                   reorder<4>(cells, right);
          };
          const PackedRow next = reordered(row);
          if (next <= smallest_ || has_repeats_) offer(draft, reordered(columns), next);
        }
      }
    }
  }

  /// The orders of a stack in which no column comes before an earlier twin.
  unsigned orders_keeping_twins(PackedRow columns, int stack) const {
    const unsigned first_column = line_ < kSide ? kSide : 0;
    unsigned orders = 0;
    for (int number = 0; number < 6; ++number) {
      std::uint32_t placed = 0;
      std::uint32_t missed = 0;
      for (const int k : kTripleOrders[number]) {
        const unsigned line = first_column + unpack(columns, 3 * stack + k);
        missed |= earlier_twins_[line] & ~placed;
        placed |= 1U << line;
      }
      if (missed == 0) orders |= 1U << number;
    }
    return orders;
  }

  /// Adds the row to a copy of the draft, unless a smaller one is known.
  void offer(const Draft& draft, PackedRow columns, PackedRow row) {
    if (has_repeats_) row = Draft{draft.names, columns, 0, line_}.name_digits(lines_, named_);
    if (row > smallest_) return;
    if (row < std::exchange(smallest_, row)) longer_.clear();
    Draft& longer = longer_.emplace_back();
    longer.names = draft.names;
    longer.columns = columns;
    longer.unused_lines = draft.unused_lines ^ (1U << line_);
    longer.last_line = line_;
  }

  Lines lines_{};
  /// Twins are equal lines of one band. Swapping them changes nothing, so they keep their order.
  std::array<std::uint32_t, kLines> earlier_twins_{};
  bool has_repeats_ = false;       // of a digit in a line
  std::uint32_t first_lines_ = 0;  // those that can begin with the most blanks
  std::vector<Draft> drafts_;
  std::vector<Draft> longer_;  // by one row
  int line_ = 0;               // being tried as that row
  PackedRow smallest_ = 0;
  unsigned named_ = 0;
  int tied_stacks_ = 0;
  std::array<int, 3> tied_columns_{};
};

}  // namespace

Grid canonical_form(const Grid& grid) { return FormSearch().find(grid); }

void make_canonical(std::span<Grid> grids) {
  FormSearch search;
  for (Grid& grid : grids) grid = search.find(grid);
}

}  // namespace sudoku::internal
