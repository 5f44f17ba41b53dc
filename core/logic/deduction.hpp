#pragma once

#include <optional>
#include <variant>

#include "logic/candidates.hpp"
#include "logic/chains/proof.hpp"
#include "logic/patterns.hpp"
#include "logic/player/patterns.hpp"
#include "logic/technique.hpp"

namespace sudoku::internal {

/// Why a deduction holds.
using Reason = std::variant<Single, Intersection, Subset, Fish, Wing, DeadlyPattern, Exclusion,
                            Forcing, Alternating, Colouring, SueDeCoq>;

/// What a finder returns.
struct Deduction {
  Technique technique = Technique::last_value;
  int tenths = base_tenths(technique);
  std::optional<Candidate> placement{};
  CandidateSet removals{};
  Reason reason{};
};

}  // namespace sudoku::internal
