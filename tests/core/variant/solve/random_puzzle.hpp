#pragma once

#include <numeric>
#include <utility>
#include <vector>

#include "board/random.hpp"
#include "variant/board/faults.hpp"
#include "variant/solve/solver.hpp"

namespace sudoku::internal::variant {

struct RandomPuzzle {
  Rules rules;
  Digits solution;
};

/// A grid, with regions and cages that fit it but need not be connected.
inline RandomPuzzle random_puzzle(Rules rules, bool is_jigsaw, int caged_percent, Random& random) {
  const int size = rules.size;
  Budget budget;
  Marks start(rules.cells());
  start[random.below(rules.cells())] = 1U << random.below(size);
  Digits grid = Solver(rules).solve(start, budget).value();
  Digits names(size);
  std::iota(names.begin(), names.end(), 1);
  random.shuffle(names);
  for (Digit& digit : grid) digit = names[digit - 1];

  for (Cell cell = 0; is_jigsaw && cell < rules.cells(); ++cell) {
    rules.regions.push_back(static_cast<std::uint8_t>(
        cell / size / rules.box_rows * rules.box_rows + cell % size / rules.box_columns()));
  }
  for (int swaps = is_jigsaw ? size * size : 0; swaps > 0; --swaps) {
    const auto one = random.below(rules.cells());
    const auto other = random.below(rules.cells());
    if (grid[one] == grid[other]) std::swap(rules.regions[one], rules.regions[other]);
  }

  std::vector<bool> is_taken(rules.cells());
  for (Cell first = 0; caged_percent > 0 && first < rules.cells(); ++first) {
    Cage cage;
    DigitMask used = 0;
    const std::size_t wanted = 1 + random.below(5);
    for (Cell cell = first; cell < rules.cells() && cage.cells.size() < wanted;
         cell += random.below(2) == 0 ? 1 : size) {
      if (is_taken[cell] || (used >> grid[cell] & 1U) != 0) break;
      is_taken[cell] = true;
      used |= 1U << grid[cell];
      cage.cells.push_back(cell);
      cage.sum += grid[cell];
    }
    if (cage.sum > 0 && static_cast<int>(random.below(100)) < caged_percent) {
      rules.cages.push_back(cage);
    }
  }
  return {tidied(rules), grid};
}

}  // namespace sudoku::internal::variant
