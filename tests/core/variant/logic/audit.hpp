#pragma once

#include <string>
#include <vector>

#include "variant/logic/step.hpp"

namespace sudoku::testing {

/// A position as plain values, which only the audit's own code changes.
class AuditedGame {
 public:
  AuditedGame(const internal::variant::Rules& of_game, const internal::variant::Digits& givens,
              internal::variant::Digits answer);

  /// Proves the step again from what it draws, and checks what its reason states. Returns what is
  /// wrong, or nothing.
  std::string audit(const internal::variant::Step& step) const;
  void apply(const internal::variant::Step& step);

  bool sees(internal::Cell one, internal::Cell other) const { return sight_[one][other]; }
  bool allows(internal::Candidate candidate) const {
    return open_[candidate.cell][candidate.digit];
  }

  internal::variant::Rules rules;
  /// The houses, then the cages.
  std::vector<internal::variant::Cage> units;
  int houses = 0;
  internal::variant::Digits digits;
  internal::variant::Digits solution;

 private:
  void place(internal::Candidate placed);

  std::vector<std::vector<bool>> sight_;
  std::vector<std::vector<bool>> open_;
};

}  // namespace sudoku::testing
