#pragma once

#include <algorithm>
#include <cstdint>
#include <vector>

#include "board/grid.hpp"

namespace sudoku::testing {

/// FNV-1a of every cell.
inline std::uint64_t signature_of(const std::vector<internal::Grid>& grids) {
  std::uint64_t hash = 0xCBF29CE484222325;
  for (const internal::Grid& grid : grids) {
    for (const internal::Digit digit : grid) hash = (hash ^ digit) * 0x100000001B3;
  }
  return hash;
}

template <typename Value>
std::size_t count_distinct(std::vector<Value> values) {
  std::sort(values.begin(), values.end());
  return static_cast<std::size_t>(std::unique(values.begin(), values.end()) - values.begin());
}

}  // namespace sudoku::testing
