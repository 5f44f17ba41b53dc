#pragma once

#include <cstdint>

namespace sudoku::internal::variant {

/// By the hardest technique needed. Only a diabolical puzzle may need a guess.
enum class Level : std::uint8_t { beginner, easy, medium, hard, diabolical };

/// Four cells in nine, which is 36 on a 9x9.
constexpr int fewest_beginner_givens(int size) { return (size * size * 4 + 8) / 9; }

}  // namespace sudoku::internal::variant
