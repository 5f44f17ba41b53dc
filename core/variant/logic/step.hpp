#pragma once

#include <memory>
#include <vector>

#include "logic/cases.hpp"
#include "variant/logic/candidate_board.hpp"
#include "variant/logic/deduction.hpp"

namespace sudoku::internal::variant {

/// A deduction laid out to be shown, even after the position has moved on.
struct Step : Deduction {
  /// What its Units and Cells refer to.
  std::shared_ptr<const UnitTable> table;

  // To draw it.
  std::vector<Unit> units{};
  CellList cells{};
  std::vector<Highlight> highlights{};
  std::vector<Link> links{};
  std::vector<Part> parts{};
};

/// `board` is the one on which the deduction was found.
Step make_step(Deduction deduction, const CandidateBoard& board);

void apply(const Deduction& deduction, CandidateBoard& board);

/// Empty for a step that supposes nothing.
std::vector<Case> cases_of(const Step& step);
inline const std::vector<Part>& parts_of(const Step& step) { return step.parts; }

}  // namespace sudoku::internal::variant
