#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <optional>
#include <span>

#include "logic/rating.hpp"
#include "logic/search.hpp"
#include "logic/techniques/locked_sets.hpp"

namespace sudoku::internal {

struct Rung {
  Technique easiest;  // of what it finds
  Finder find;
  /// For a ladder with a scale of its own; 0 for the technique's rating.
  int own_cost = 0;
  /// Once a puzzle has rated this much, a rating can leave the rung's work to a more general one.
  int redundant_from = kNoCeiling;
  /// It follows only the assumptions that the solution refutes, so without one it is left out.
  bool needs_solution = false;
  /// Each of its searches counts against the budget.
  bool is_budgeted = false;
  /// It finds sets or fish, so a LockedSetSurvey can tell it where to look.
  bool is_surveyed = false;

  /// What a ceiling is compared with. It never falls along a ladder.
  constexpr int cost() const { return own_cost != 0 ? own_cost : base_tenths(easiest); }
};

/// Easiest first.
using Rungs = std::span<const Rung>;

/// Even so a puzzle's searches are bounded, because each step takes away a candidate.
inline constexpr int kNoBudget = std::numeric_limits<int>::max();

enum class Purpose : std::uint8_t {
  rating,      // no proofs; singles are left to the caller, and so are steps that change no rating
  explaining,  // every step, with its proof
};

/// Tries its rungs from the easiest up, as one puzzle is solved.
class Ladder {
 public:
  /// The rungs and the background must outlive the ladder.
  Ladder(Rungs rungs, const CandidateGrid& start, Background background, Purpose purpose,
         int budget = kNoBudget);

  /// Change it only by what follows from the puzzle.
  CandidateGrid& position() { return position_; }

  /// The easiest deduction; from_solution if there is none in reach, which places nothing if the
  /// solution is not known. If all that is left to try costs more than `ceiling`, returns the first
  /// such technique with nothing placed or removed. The position must not be full.
  Deduction climb(int ceiling = kNoCeiling);

 private:
  static constexpr std::size_t kMostRungs = 64;

  Deduction take_from_solution(int tenths) const;

  Rungs rungs_;
  CandidateGrid position_;
  Background background_;
  Purpose purpose_;
  int budget_;
  int hardest_ = 0;
  std::array<Changes, kMostRungs> changes_;
  std::optional<LockedSetSurvey> survey_;
  ChainWorkspace workspace_;
};

/// The techniques of Sudoku Explainer in its order. A rung costs the least that its steps rate.
Rungs standard_rungs(Effort effort = Effort::exact);

}  // namespace sudoku::internal
