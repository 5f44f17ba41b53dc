#pragma once

#include <cstdint>
#include <optional>

#include "variant/board/rules.hpp"

namespace sudoku::internal::variant {

/// Rules before their regions and cages are drawn.
struct Kind {
  int size = kSide;
  bool diagonal = false;
  bool windoku = false;
  bool jigsaw = false;
  bool killer = false;

  bool is_classic() const { return *this == Kind{}; }
  /// With the usual boxes, and no cages.
  Rules boxed_rules() const { return {.size = size, .diagonal = diagonal, .windoku = windoku}; }

  bool operator==(const Kind&) const = default;
};

/// Why a request cannot be met.
enum class Obstacle : std::uint8_t {
  bad_size,         // not one of kSizes
  windoku_size,     // windows are drawn on 4x4, 9x9 and 16x16
  killer_size,      // above kLargestKillerSize
  cages_on_grids,   // cages belong to a puzzle, not to a complete grid
  bad_first_digit,  // above the size
  no_such_level,    // so small a board has no puzzle that hard, or next to none; see hardest_level
  blanks_out_of_range,    // see blank_limits
  blanks_break_symmetry,  // the symmetry allows no number of blanks in the range
};

/// One of the first three.
std::optional<Obstacle> find_obstacle(const Kind& kind);

}  // namespace sudoku::internal::variant
