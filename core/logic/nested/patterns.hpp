#pragma once

#include "logic/nested/lemma.hpp"

namespace sudoku::internal::nested {

/// Sets `found` to every instance of the first of these that removes anything: locked candidates,
/// hidden pairs, naked pairs, X-wings. Hidden pairs are sought only in `roomy_units`.
bool find_patterns(const GroupGrid& grid, UnitMask roomy_units, Lemmas& found);

/// The units in which the scale looks for a hidden pair: those of more than four blanks.
UnitMask roomy_units_of(const CandidateGrid& position);

}  // namespace sudoku::internal::nested
