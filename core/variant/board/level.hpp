#pragma once

#include <cstdint>

namespace sudoku::internal::variant {

/// By the hardest technique needed. Only a diabolical puzzle may need a guess.
enum class Level : std::uint8_t { beginner, easy, medium, hard, diabolical };

/// Half of a small board and 36 of a 9x9. A larger one needs a larger share to be as plain.
constexpr int fewest_beginner_givens(int size) {
  return size < 9 ? size * size / 2 : size * size * (size + 27) / 81;
}

}  // namespace sudoku::internal::variant
