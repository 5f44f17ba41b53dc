#include "board/canonical/draft.hpp"

#include <utility>

// The first row names each digit after its place there. The second row can always begin 4 5, by
// starting with two digits that the first row has in one stack. That settles nearly every column,
// and leaves 12 or 18 orders to try for a pair of lines.
namespace sudoku::internal {
namespace {

/// As Draft::columns.
using ColumnOrder = std::array<std::uint8_t, kSide>;
/// For each column, the one in which the first row has the digit that the second row has here.
using Links = std::array<std::uint8_t, kSide>;

constexpr std::array<std::uint8_t, kSide> kStackOf{0, 0, 0, 1, 1, 1, 2, 2, 2};
/// The other two columns of each one's stack.
constexpr std::array<std::array<std::uint8_t, 2>, kSide> kStackMates{
    {{1, 2}, {0, 2}, {0, 1}, {4, 5}, {3, 5}, {3, 4}, {7, 8}, {6, 8}, {6, 7}}};

class OpeningSearch {
 public:
  OpeningSearch(const Lines& lines, std::vector<Draft>& drafts) : lines_(lines), drafts_(drafts) {}

  void try_lines(int first, int second) {
    first_ = first;
    std::array<std::uint8_t, kSide + 1> column_of_digit{};
    for (std::uint8_t column = 0; column < kSide; ++column) {
      column_of_digit[lines_[first][column]] = column;
    }
    for (int column = 0; column < kSide; ++column) {
      links_[column] = column_of_digit[lines_[second][column]];
    }
    for (int left = 0; left < kSide; left += 3) {
      const int stack_0 = kStackOf[links_[left]];
      const int stack_1 = kStackOf[links_[left + 1]];
      const int stack_2 = kStackOf[links_[left + 2]];
      if (stack_0 == stack_1 && stack_1 == stack_2) {
        for (int third = left; third < left + 3; ++third) try_whole_triples(third);
      } else if (!has_whole_triples_) {
        try_split_triples(left + (stack_0 == stack_2 ? 1 : 0) + (stack_0 == stack_1 ? 2 : 0));
      }
    }
  }

 private:
  /// The first five columns follow from the first three, and the sixth is what its stack has left.
  ColumnOrder begin_order(int third, int swap) const {
    ColumnOrder order{kStackMates[third][swap], kStackMates[third][1 - swap],
                      static_cast<std::uint8_t>(third)};
    order[3] = links_[order[0]];
    order[4] = links_[order[1]];
    order[5] = static_cast<std::uint8_t>(9 * kStackOf[order[3]] + 3 - order[3] - order[4]);
    return order;
  }

  /// The second row begins 456 789, which beats any other kind.
  void try_whole_triples(int third) {
    has_whole_triples_ = true;
    for (const int swap : {0, 1}) {
      ColumnOrder order = begin_order(third, swap);
      for (int place = 6; place < kSide; ++place) order[place] = links_[order[place - 3]];
      offer(order);
    }
  }

  /// The second row begins 457.
  void try_split_triples(int third) {
    for (const int swap : {0, 1}) {
      ColumnOrder order = begin_order(third, swap);
      order[6] = links_[third];
      // Two of the second stack's links lead to the last stack, so one comes before its own cells.
      // That first link to an open column makes it the eighth.
      const auto [one, other] = kStackMates[order[6]];
      std::uint8_t eighth = links_[order[5]];
      for (const int place : {4, 3}) {
        const std::uint8_t link = links_[order[place]];
        eighth = link == one || link == other ? link : eighth;
      }
      order[7] = eighth;
      order[8] = static_cast<std::uint8_t>(one + other - eighth);
      offer(order);
    }
  }

  void offer(const ColumnOrder& order) {
    std::array<std::uint8_t, kSide> place_of{};
    for (std::uint8_t place = 0; place < kSide; ++place) place_of[order[place]] = place;
    std::uint32_t row = 0;  // without its ends, which follow from the rest
    for (int place = 2; place < 8; ++place) row = row << 4U | place_of[links_[order[place]]];
    if (row > smallest_) return;
    if (row < std::exchange(smallest_, row)) drafts_.clear();

    const std::uint32_t side = first_ < kSide ? 0x1FFU : 0x1FFU << 9U;
    Draft draft{0, 0, side ^ (1U << first_), first_};
    for (int place = 0; place < kSide; ++place) {
      draft.columns = draft.columns << 4U | order[place];
      draft.names |= (place + std::uint64_t{1}) << (4U * lines_[first_][order[place]]);
    }
    drafts_.push_back(draft);
  }

  const Lines& lines_;
  std::vector<Draft>& drafts_;
  int first_ = 0;
  Links links_{};
  bool has_whole_triples_ = false;
  std::uint32_t smallest_ = UINT32_MAX;
};

}  // namespace

void find_solved_openings(const Lines& lines, std::vector<Draft>& drafts) {
  OpeningSearch search(lines, drafts);
  for (int first = 0; first < kLines; ++first) {
    const int band = first - first % 3;
    search.try_lines(first, band + (first + 1) % 3);
    search.try_lines(first, band + (first + 2) % 3);
  }
}

}  // namespace sudoku::internal
