#pragma once

#include <optional>

#include "board/random.hpp"
#include "variant/generate/draw/geometry.hpp"
#include "variant/generate/puzzles.hpp"
#include "variant/logic/grader.hpp"

// One try at making a puzzle of a grid. See docs/generation.md.
namespace sudoku::internal::variant {

struct Attempt {
  const Geometry& geometry;
  const Digits& solution;
  std::optional<Level> level;
  /// Exactly so many.
  std::optional<int> blanks;
  /// From 0. Later ones settle for less.
  std::uint32_t number;
  Random& random;
};

/// A diabolical puzzle stays within the techniques up to `last`, since later ones are slow to try.
inline Ceiling ceiling_for(Level level, Technique last) {
  return level == Level::diabolical ? Ceiling{level, last} : Ceiling{level};
}

/// The givens, for rules whose cages, if any, it does not heed.
std::optional<Digits> dig_givens(const Attempt& attempt, const Rules& rules);

/// The givens, if any, and the cages, which it adds to the rules.
std::optional<Digits> cut_cages(const Attempt& attempt, Rules& rules);

/// Whether orbits of `size` cells, with so many of one cell, can add up to `cells`.
constexpr bool orbits_make(int cells, int size, int lone_cells) {
  return cells >= 0 && cells % size <= lone_cells;
}

}  // namespace sudoku::internal::variant
