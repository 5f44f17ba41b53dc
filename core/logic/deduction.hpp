#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "logic/candidate_grid.hpp"
#include "logic/candidates.hpp"
#include "logic/technique.hpp"

namespace sudoku::internal {

/// How the extra candidates of a unique loop or a BUG are put to use. Players call these types
/// 1, 2, 3, 3 and 4.
enum class Escape : std::uint8_t { one_cell, one_digit, naked_set, hidden_set, locked_digit };

/// What a finder saw. Each family's file says which members it fills.
struct Pattern {
  CellSet cells{};
  DigitSet digits{};
  UnitMask bases = 0;   // the units in which the pattern is found
  UnitMask covers = 0;  // the units on which it acts
  CandidateSet keys{};  // the candidates that it turns on
  CellSet helper_cells{};
  DigitSet helper_digits{};
  Escape escape = Escape::one_cell;
};

/// That a candidate is true, or false, under a chain's assumption.
struct Fact {
  Candidate candidate;
  bool is_true = false;
  std::optional<Unit> unit;   // whose rule gives it; none for the rule of its cell
  std::vector<int> premises;  // earlier facts of the chain
};

/// The first fact is the assumption, and the last is the conclusion.
using Chain = std::vector<Fact>;

/// What a finder returns. Only chains allocate, and only when a proof is wanted.
struct Deduction {
  Technique technique = Technique::last_value;
  int tenths = base_tenths(technique);
  std::optional<Candidate> placement{};
  CandidateSet removals{};
  Pattern pattern{};
  std::vector<Chain> chains{};
};

}  // namespace sudoku::internal
