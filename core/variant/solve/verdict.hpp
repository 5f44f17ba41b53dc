#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "solve/verdict.hpp"
#include "variant/board/clashes.hpp"
#include "variant/solve/solver.hpp"

// As solve/verdict.hpp, for any rules. If the budget has stopped, lists may lack members.
namespace sudoku::internal::variant {

struct Verdict {
  /// Not to be trusted unless `is_settled`.
  Outcome outcome = Outcome::none;
  /// False if the budget stopped before the outcome was known.
  bool is_settled = true;
  Clash clash{};                  // for Outcome::clash
  std::uint64_t count = 0;        // solutions, up to the limit
  bool stopped_at_limit = false;  // or at the budget's end, so there may be more
  Digits solution{};              // for one and several: the one that Solver::solve gives
  CellList undecided{};           // for several: every cell on which some two solutions differ
};

/// `limit` is at least 2.
Verdict judge(const Rules& rules, const Marks& puzzle, std::uint64_t limit, Budget& budget);

/// Undoes one slip in copying a puzzle, and leaves exactly one solution.
struct Correction {
  /// Give `digit` here (kBlank: erase it). For a cage, its first cell.
  Cell cell = 0;
  Digit digit = kBlank;
  /// The digit moves here from that cell, which is erased.
  std::optional<Cell> from = std::nullopt;
  /// If set, no cell changes: this one of Rules::cages gets `sum`.
  std::optional<int> cage = std::nullopt;
  int sum = 0;

  bool operator==(const Correction&) const = default;
};

void apply(const Correction& correction, Rules& rules, Marks& puzzle);

struct Diagnosis {
  /// Givens that cannot stand together under the rules, though they can without any one of them.
  /// Empty if the rules alone have no solution.
  CellList conflict{};
  /// If the cages cover the board: by how much their sums exceed the total of its digits.
  int excess = 0;
  /// The likeliest first.
  std::vector<Correction> corrections{};
};

/// Why a puzzle has no solution. Only for Outcome::clash and Outcome::none. Every cell with marks
/// counts as a given, and erasing it lets it hold any digit.
Diagnosis diagnose(const Rules& rules, const Marks& puzzle, Budget& budget);

/// For Outcome::several, whose verdict this is. The likeliest comes first.
std::vector<Correction> find_corrections(const Rules& rules, const Marks& puzzle,
                                         const Verdict& verdict, Budget& budget);

}  // namespace sudoku::internal::variant
