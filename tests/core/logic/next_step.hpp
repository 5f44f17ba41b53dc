#pragma once

#include <optional>

#include "logic/ladder.hpp"
#include "logic/step.hpp"

namespace sudoku::testing {

/// The easiest step, from a ladder that remembers no earlier one. Empty if the position is full.
inline std::optional<internal::Step> next_step(const internal::CandidateGrid& position,
                                               const internal::Grid& solution) {
  using namespace internal;
  if (position.is_full()) return std::nullopt;
  Ladder ladder(standard_rungs(), position, {&solution}, Purpose::explaining);
  return make_step(ladder.climb(), position);
}

}  // namespace sudoku::testing
