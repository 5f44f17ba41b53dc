#pragma once

#include <span>
#include <vector>

#include "logic/deduction.hpp"
#include "text/value.hpp"

// Steps without their sentences and drawings.
namespace sudoku::internal {

/// Gathers five parallel lists, with an item for each digit that a step places or removes.
class Moves {
 public:
  void add_step(Technique technique, std::span<const Candidate> placements,
                std::span<const Candidate> removals);
  Record take_record();

 private:
  int step_count_ = 0;
  Numbers steps_, techniques_, cells_, digits_, are_placed_;
};

template <typename AnyStep>
Record moves_record(const std::vector<AnyStep>& steps) {
  Moves moves;
  for (const AnyStep& step : steps) moves.add_step(step.technique, step.placements, step.removals);
  return moves.take_record();
}

}  // namespace sudoku::internal
