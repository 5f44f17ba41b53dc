#pragma once

#include <array>
#include <cstdint>

#include "logic/chains/workspace.hpp"
#include "logic/deduction.hpp"
#include "logic/rating.hpp"

namespace sudoku::internal {

/// How many searches for dynamic chains one puzzle may take. The other searches are cheaper,
/// and bounded because each step takes away a candidate.
inline constexpr int kDynamicSearchBudget = 250;

enum class Purpose : std::uint8_t {
  rating,      // no proofs; singles are left to the caller, and so are steps that change no rating
  explaining,  // every step, with its proof
};

/// Tries the techniques from the easiest up, as one puzzle is solved.
class Ladder {
 public:
  Ladder(const CandidateGrid& start, const Grid& solution, Purpose purpose,
         int budget = kDynamicSearchBudget);

  /// Change it only by what follows from the puzzle.
  CandidateGrid& position() { return position_; }

  /// The easiest deduction; from_solution if there is none in reach. If all that is left to try
  /// rates above `ceiling`, returns the first such technique with nothing placed or removed.
  /// The position must not be full.
  Deduction climb(int ceiling = kNoCeiling);

 private:
  static constexpr int kRungCount = 28;

  Deduction take_from_solution(int tenths) const;

  CandidateGrid position_;
  const Grid& solution_;
  Purpose purpose_;
  int budget_;
  int hardest_ = 0;
  std::array<Changes, kRungCount> changes_;
  ChainWorkspace workspace_;
};

}  // namespace sudoku::internal
