#pragma once

#include <vector>

#include "text/value.hpp"
#include "variant/board/houses.hpp"
#include "variant/notation/line.hpp"

// What a board under other rules shows while someone plays on it.
namespace sudoku::internal {

/// The digits that no peer holds, and that a cell's cage could have if it were empty. So erasing an
/// entry gives back all that it took.
Numbers open_candidates(const variant::Rules& rules, const variant::Digits& digits);

/// For each cage, the sets of digits that make its sum and have those that are in it.
List cage_combinations(const variant::Rules& rules, const variant::Digits& digits);

}  // namespace sudoku::internal
