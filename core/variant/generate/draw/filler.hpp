#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "board/random.hpp"
#include "variant/board/rules.hpp"

// Complete grids for rules without cages.
namespace sudoku::internal::variant {

/// 1, 2, 3 and so on in the first row, and blanks below.
Digits counting_row(int size);

/// A random grid that keeps the digits of `opening`, up to 16x16. Nothing after so many dead ends.
std::optional<Digits> fill_by_search(const Rules& rules, const Digits& opening, int dead_ends,
                                     Random& random);

/// A random grid for the usual boxes. The opening must have one; above 16x16 it is ignored.
Digits fill(const Rules& rules, const Digits& opening, Random& random);

/// Changes a grid by so many random exchanges of digits, of which those that break a rule are
/// undone.
void stir(const Rules& rules, int exchanges, Digits& grid, Random& random);

/// Every grid whose first row counts up, one after another. For boards up to 6x6.
std::vector<Digit> all_counting_grids(const Rules& rules);

}  // namespace sudoku::internal::variant
