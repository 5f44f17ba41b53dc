#pragma once

#include <compare>

#include "logic/deduction.hpp"

namespace sudoku::internal {

/// Orders the steps of one technique: the lowest is the shortest, and of those the most useful.
struct Preference {
  int size = 0;
  int singles = 0;   // minus the number that it opens
  int removals = 0;  // likewise

  auto operator<=>(const Preference&) const = default;  // NOLINT(*-use-nullptr): a false alarm
};

Preference preference_of(const Deduction& deduction, const CandidateGrid& position);

}  // namespace sudoku::internal
