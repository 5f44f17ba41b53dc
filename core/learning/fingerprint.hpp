#pragma once

#include <cstdint>
#include <span>

#include "variant/board/rules.hpp"

// For the boards that have no canonical form. Equivalent ones always get the same number, and
// others seldom do.
namespace sudoku::internal::learning {

std::uint64_t puzzle_fingerprint(const variant::Rules& rules, std::span<const Digit> givens);

/// It heeds no rule but rows, columns and boxes, so a grid is known again under other rules.
std::uint64_t solution_fingerprint(const variant::Rules& rules, std::span<const Digit> solution);

}  // namespace sudoku::internal::learning
