#pragma once

#include <array>
#include <span>

#include "board/grid.hpp"
#include "board/random.hpp"

namespace sudoku::testing {

using LineOrder = std::array<int, 9>;

inline LineOrder random_line_order(internal::Random& random) {
  std::array<int, 3> bands{0, 3, 6};
  random.shuffle(bands);
  LineOrder order{};
  for (int band = 0; band < 3; ++band) {
    std::array<int, 3> lines{0, 1, 2};
    random.shuffle(lines);
    for (int k = 0; k < 3; ++k) order[3 * band + k] = bands[band] + lines[k];
  }
  return order;
}

/// Any arrangement of the grid, with its digits renamed.
inline internal::Grid randomly_transformed(const internal::Grid& grid, internal::Random& random) {
  const LineOrder rows = random_line_order(random);
  const LineOrder columns = random_line_order(random);
  std::array<internal::Digit, 10> names{0, 1, 2, 3, 4, 5, 6, 7, 8, 9};
  auto digits = std::span(names).subspan(1);
  random.shuffle(digits);
  const bool transposed = random.below(2) == 1;
  internal::Grid result{};
  for (int cell = 0; cell < 81; ++cell) {
    const int a = rows[cell / 9];
    const int b = columns[cell % 9];
    result[cell] = names[grid[transposed ? 9 * b + a : 9 * a + b]];
  }
  return result;
}

}  // namespace sudoku::testing
