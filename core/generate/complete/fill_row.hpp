#pragma once

#include <array>
#include <cstdint>

#include "board/grid.hpp"
#include "generate/complete/orders.hpp"

namespace sudoku::internal {

inline constexpr unsigned kEveryColumn = 0x1FF;

/// For each label, a set of the columns of one row.
using ColumnSets = std::array<unsigned, kSide>;

/// One try at a row of the `fill` method: each cell, from the left, takes the first unused label of
/// the shuffled order (`head`, `tail`) that `allowed` lets stand there. Sets each label's column in
/// `taken`, and returns false if some cell is stuck.
///
/// It is worked the other way round: each label in order takes the leftmost open cell that allows
/// it. That needs no branch and gives the same row, since either way the first label goes to the
/// leftmost cell that allows it, and so on with what remains.
inline bool try_row(const ColumnSets& allowed, const Nine& head, const Nine& tail,
                    ColumnSets& taken) {
  unsigned open = kEveryColumn;
  for (int k = 0; k < kSide; ++k) {
    const int label = head[k < 3 ? k : tail[k]];
    const unsigned fitting = allowed[label] & open;
    taken[label] = fitting & (0U - fitting);
    open ^= taken[label];
  }
  return open == 0;
}

}  // namespace sudoku::internal
