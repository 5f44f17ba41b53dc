#pragma once

#include <vector>

#include "logic/techniques/finders.hpp"

// Unique loops and the BUG are patterns with two solutions or none, so one of their extra
// candidates must be true. These are the conclusions that both draw from that. Each takes a
// deduction whose reason is a DeadlyPattern, and completes it.
namespace sudoku::internal {

inline DeadlyPattern& deadly_of(Deduction& deduction) {
  return std::get<DeadlyPattern>(deduction.reason);
}
inline const DeadlyPattern& deadly_of(const Deduction& deduction) {
  return std::get<DeadlyPattern>(deduction.reason);
}

/// The units that hold all of `cells`: box first, then row, then column.
std::vector<Unit> shared_units(CellSet cells);

/// The extras are in one cell, which loses its other candidates.
Deduction escape_by_one_cell(const CandidateGrid& position, Deduction deduction);

/// The extras are one digit, which goes from the cells that see them all.
Found escape_by_one_digit(const CandidateGrid& position, Deduction deduction);

/// The extras act as one cell of a naked set of `size` in `unit`. The set's other cells must
/// between them hold all of its digits, leaving aside the `given` ones.
Found escape_by_naked_set(const CandidateGrid& position, Deduction deduction, Unit unit, int size,
                          DigitSet given);

/// The two cells with extras are the only places for `locked` in `unit`, so each keeps only that
/// digit and its extras.
Deduction escape_by_locked_digit(const CandidateGrid& position, Deduction deduction, Unit unit,
                                 Digit locked);

}  // namespace sudoku::internal
