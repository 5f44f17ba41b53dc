#pragma once

#include <array>
#include <cstdint>
#include <span>

#include "board/random.hpp"
#include "variant/board/rules.hpp"

namespace sudoku::internal::learning {

/// A random way to move a puzzle's cells and rename its digits that keeps it the same puzzle.
///
/// With only rows, columns and boxes, that is any of those of board/canonical.hpp. Other rules are
/// turned and mirrored. Cages allow only one renaming: each digit d to size + 1 - d.
class Arrangement {
 public:
  Arrangement(const variant::Rules& rules, Random random);

  void apply(std::span<const Digit> from, std::span<Digit> to) const;
  /// To the rules that it was made for. The result is tidy.
  variant::Rules applied(variant::Rules rules) const;

 private:
  using Order = std::array<std::uint8_t, variant::kLargestSize>;

  Order shuffled_in_groups(int group, Random& random) const;
  Order maybe_reversed(Random& random) const;
  Cell destination(Cell cell) const;

  int size_;
  bool transposes_ = false;
  // Where each goes.
  Order rows_{};
  Order columns_{};
  std::array<Digit, variant::kLargestSize + 1> names_{};
};

}  // namespace sudoku::internal::learning
