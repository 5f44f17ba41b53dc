#pragma once

#include <algorithm>
#include <cstddef>
#include <utility>
#include <vector>

#include "variant/board/rules.hpp"

namespace sudoku::internal::variant {

/// Backtracking that shares no code with the product, not even its houses.
class PlainSolver {
 public:
  /// A cell's 0 in `marks` allows every digit.
  PlainSolver(Rules rules, std::vector<DigitMask> marks)
      : rules_(std::move(rules)),
        marks_(std::move(marks)),
        digits_(rules_.cells()),
        rivals_(rules_.cells()),
        cage_of_(rules_.cells(), -1) {
    for (int cage = 0; cage < std::ssize(rules_.cages); ++cage) {
      for (const Cell cell : rules_.cages[cage].cells) cage_of_[cell] = cage;
    }
    for (Cell one = 0; one < rules_.cells(); ++one) {
      for (Cell other = 0; other < rules_.cells(); ++other) {
        if (one != other && must_differ(one, other)) rivals_[one].push_back(other);
      }
    }
  }

  /// Up to `limit` of them, sorted.
  std::vector<Digits> solutions(std::size_t limit) {
    std::vector<Digits> found;
    search(limit, found);
    std::sort(found.begin(), found.end(), [](const Digits& one, const Digits& other) {
      return std::lexicographical_compare(one.data(), one.data() + one.size(), other.data(),
                                          other.data() + one.size());
    });
    return found;
  }

 private:
  int window_of(int line) const {
    return line % (rules_.box_rows + 1) == 0 ? -1 : line / (rules_.box_rows + 1);
  }

  bool must_differ(Cell one, Cell other) const {
    const int size = rules_.size;
    const int r1 = one / size, c1 = one % size, r2 = other / size, c2 = other % size;
    const int height = rules_.box_rows, width = size / height;
    const bool share_block = rules_.regions.empty()
                                 ? r1 / height == r2 / height && c1 / width == c2 / width
                                 : rules_.regions[one] == rules_.regions[other];
    const bool share_diagonal =
        (r1 == c1 && r2 == c2) || (r1 + c1 == size - 1 && r2 + c2 == size - 1);
    const bool share_window = window_of(r1) >= 0 && window_of(c1) >= 0 &&
                              window_of(r1) == window_of(r2) && window_of(c1) == window_of(c2);
    return r1 == r2 || c1 == c2 || share_block || (rules_.diagonal && share_diagonal) ||
           (rules_.windoku && share_window) ||
           (cage_of_[one] >= 0 && cage_of_[one] == cage_of_[other]);
  }

  std::vector<Digit> choices(Cell cell) const {
    DigitMask allowed = marks_[cell] == 0 ? rules_.all_digits() : marks_[cell];
    for (const Cell rival : rivals_[cell]) allowed &= ~(1U << digits_[rival] >> 1U);
    int least = 1;
    int most = rules_.size;
    if (cage_of_[cell] >= 0) {
      least = most = rules_.cages[cage_of_[cell]].sum;
      for (const Cell other : rules_.cages[cage_of_[cell]].cells) {
        if (other == cell) continue;
        least -= digits_[other] == kBlank ? rules_.size : digits_[other];
        most -= digits_[other] == kBlank ? 1 : digits_[other];
      }
    }
    std::vector<Digit> digits;
    for (int digit = std::max(least, 1); digit <= std::min(most, rules_.size); ++digit) {
      if ((allowed >> (digit - 1) & 1U) != 0) digits.push_back(static_cast<Digit>(digit));
    }
    return digits;
  }

  void search(std::size_t limit, std::vector<Digits>& found) {
    Cell best = -1;
    std::vector<Digit> fewest;
    for (int pass = 0; pass < 2 && best < 0; ++pass) {
      for (Cell cell = 0; cell < rules_.cells() && (best < 0 || fewest.size() > 1); ++cell) {
        const bool is_given = marks_[cell] != 0 && (marks_[cell] & (marks_[cell] - 1)) == 0;
        if (digits_[cell] != kBlank || (pass == 0 && !is_given)) continue;
        std::vector<Digit> digits = choices(cell);
        if (best >= 0 && digits.size() >= fewest.size()) continue;
        best = cell;
        fewest = std::move(digits);
      }
    }
    if (best < 0) return found.push_back(digits_);
    for (const Digit digit : fewest) {
      digits_[best] = digit;
      if (found.size() < limit) search(limit, found);
    }
    digits_[best] = kBlank;
  }

  Rules rules_;
  std::vector<DigitMask> marks_;
  Digits digits_;
  std::vector<CellList> rivals_;
  std::vector<int> cage_of_;
};

}  // namespace sudoku::internal::variant
