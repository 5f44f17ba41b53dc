#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "logic/candidates.hpp"

namespace sudoku::internal {

struct Step;

/// That a candidate is true, or false, under a chain's assumption.
struct Fact {
  Candidate candidate;
  bool is_true = false;
  std::optional<Unit> unit;   // whose rule gives it; none for the rule of its cell
  std::vector<int> premises;  // earlier facts of the chain
  /// If set, the fact is false by this inner step, which holds once the candidates of the premises
  /// are gone. The facts of one chain that come from the same step share it.
  std::shared_ptr<const Step> lemma{};
};

/// The first fact is the assumption, and the last is the conclusion.
using Chain = std::vector<Fact>;

/// Reasoning from assumptions: one chain that refutes its own or comes back to it, or one for each
/// case. Empty when no proof is wanted.
struct Forcing {
  std::vector<Chain> chains{};
  CellSet case_cells{};             // where the cases lie, if they are a cell's or a unit's
  std::optional<Unit> case_unit{};  // if they are the places of a digit
};

}  // namespace sudoku::internal
