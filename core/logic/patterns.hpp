#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "logic/candidates.hpp"

// What the finders of patterns saw, one type for each family.
namespace sudoku::internal {

struct Single {
  std::optional<Unit> unit{};  // that has one place left; none if a cell has one candidate left
};

/// A digit whose places in `base` all lie in `cover`.
struct Intersection {
  Digit digit = kBlank;
  CellSet cells;
  Unit base = 0;
  Unit cover = 0;
  std::optional<Unit> single_unit{};  // of the hidden single that a direct form places
};

/// As many cells as digits in one unit: a naked or a hidden set.
struct Subset {
  Unit unit = 0;
  CellSet cells;
  DigitSet digits;
};

/// Lines whose places for a digit lie, but for the fins, in as many lines across them.
struct Fish {
  Digit digit = kBlank;
  UnitMask bases = 0;
  UnitMask covers = 0;
  CellSet cells;  // in a base and a cover
  CellSet fins{};
};

/// A pivot that sees two cells of two candidates, which share one digit.
struct Wing {
  Cell pivot = 0;
  DigitSet pivot_digits;
  std::array<Candidate, 2> ends{};  // each with its other digit
  Digit shared = kBlank;

  CellSet end_cells() const { return CellSet::of(ends[0].cell) | CellSet::of(ends[1].cell); }
  /// The cells of which one has the shared digit.
  CellSet holders() const {
    return end_cells() | (pivot_digits.contains(shared) ? CellSet::of(pivot) : CellSet());
  }
};

/// How the extra candidates of a unique loop or a BUG are put to use, with the type that players
/// call it.
enum class Escape : std::uint8_t {
  one_cell,       // 1
  one_digit,      // 2
  naked_set,      // 3
  hidden_set,     // 3
  locked_digit,   // 4
  spread_digit,   // 5: as type 2, in cells that share no unit
  crossed_digit,  // 6
  hidden_corner,  // the hidden rectangle
};

/// A digit of a rectangle that has no other place in two of its lines.
struct Confinement {
  Digit digit = kBlank;
  UnitMask lines = 0;
  CellSet corners{};  // that lose a candidate
};

/// A pattern with two solutions or none, but for its extra candidates: one of those is true.
struct DeadlyPattern {
  CellSet cells;      // a loop; for the BUG, the cells with extras
  DigitSet digits{};  // the two of a loop
  CandidateSet extras{};
  Escape escape = Escape::one_cell;
  std::optional<Subset> helper{};  // the set, or the locked digit, of types 3 and 4
  Confinement confined{};          // for type 6 and the hidden rectangle
  CellSet filled{};                // the corners of an avoidable rectangle that have their digits
};

/// A way to fill the cells of an aligned exclusion that does not work.
struct DeadEnd {
  std::vector<Candidate> choice;
  std::optional<Cell> emptied;  // the cell left with no candidate; none if the choice clashes
};

/// Cells tried with every combination of their candidates.
struct Exclusion {
  CellSet cells;
  CellSet witnesses;                 // small cells that see them all
  std::vector<DeadEnd> dead_ends{};  // listed by make_step
};

}  // namespace sudoku::internal
