#pragma once

#include <optional>
#include <string>

#include "check/record_window.hpp"

// Judging a grid when it, or its puzzle, has another size or other rules. All were read.
namespace sudoku::internal {

/// The first fault of an answer under its puzzle's rules. A grid by itself is its own puzzle.
std::optional<Diagnostic> fault_under_rules(const PlacedRecord& answer, const PlacedRecord& puzzle);
/// It has the puzzle's size and givens, and most of its sums.
bool fits_under_rules(const PlacedRecord& answer, const PlacedRecord& puzzle);

/// The rules and cells of a record that has `other`, and their hash.
std::string line_of(const PlacedRecord& record);
std::uint64_t hash_under_rules(const PlacedRecord& record);

}  // namespace sudoku::internal
