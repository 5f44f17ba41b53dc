#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "board/instruction_set.hpp"
#include "jobs/problem.hpp"
#include "jobs/puzzles.hpp"
#include "solve/verdict.hpp"

// Solving and counting. A result's vectors are parallel to the puzzles; a result that is reused
// keeps its memory.
namespace sudoku::internal {

enum class Solver : std::uint8_t { fast, backtrack };

struct SolveRequest {
  Solver solver = Solver::fast;
};

std::optional<Problem> validate(const SolveRequest& request);

struct Solutions {
  /// The givens, where there is no solution.
  std::vector<Grid> answers;
  std::vector<std::uint8_t> found;
};

void solve_puzzles(const SolveRequest& request, Puzzles puzzles, Solutions& solutions,
                   InstructionSet set = best_instruction_set());

/// The direct path for callers that loop. The answer is the one that solve_puzzles gives.
std::optional<Grid> solve_puzzle(const Grid& puzzle);

inline constexpr std::uint64_t kDefaultCountLimit = 1000;
inline constexpr Limits kCountLimits{1};

struct CountRequest {
  /// Counting stops here.
  std::uint64_t limit = kDefaultCountLimit;
};

std::optional<Problem> validate(const CountRequest& request);

/// Told several times a second while the count of puzzle k runs into millions.
using CountProgress = std::function<void(std::size_t k, std::uint64_t found)>;

void count_solutions(const CountRequest& request, Puzzles puzzles,
                     std::vector<std::uint64_t>& counts,
                     InstructionSet set = best_instruction_set(),
                     const CountProgress& on_progress = {});

/// The direct path for callers that loop.
std::uint64_t count_solutions(const CountRequest& request, const Grid& puzzle);

/// What a count with a limit of 2 or more says about these givens.
Outcome outcome_of(const Grid& givens, std::uint64_t count);

struct Outcomes {
  std::vector<Outcome> outcomes;
  /// Set where the outcome is `one`.
  std::vector<Grid> solutions;
};

/// For the jobs that need proper puzzles. One search both tells them and solves them.
Outcomes find_outcomes(Puzzles puzzles, InstructionSet set = best_instruction_set());

/// Empty unless the puzzle has exactly one solution.
std::optional<Grid> only_solution(const Position& puzzle);

/// In the order that plain backtracking meets them. `limit` is at least 1.
std::vector<Grid> first_solutions_of(const Position& puzzle, std::size_t limit);

}  // namespace sudoku::internal
