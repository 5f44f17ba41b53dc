#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "board/canonical.hpp"
#include "board/instruction_set.hpp"
#include "read/batch.hpp"
#include "solve/verdict.hpp"

// Solving and counting. A result's vectors are parallel to the puzzles; a result that is reused
// keeps its memory.
namespace sudoku::internal {

/// The puzzles that a job is about. Like a std::span, it owns nothing.
///
/// A puzzle is a position's givens, or its candidates where they are all that it has. Entries and a
/// player's marks change no solution, count, rating or explanation.
class Puzzles {
 public:
  Puzzles(std::span<const Grid> givens) : givens_(givens) {}  // NOLINT(*-explicit-*)
  Puzzles(const Batch& batch)                                 // NOLINT(*-explicit-*)
      : givens_(batch.grids), full_records_(batch.full_records) {}

  std::size_t size() const { return givens_.size(); }
  std::span<const Grid> givens() const { return givens_; }
  std::span<const FullRecord> full_records() const { return full_records_; }

  Position operator[](std::size_t k) const;
  /// If puzzle k was read from a picture.
  std::optional<CellSet> doubtful(std::size_t k) const;

 private:
  const FullRecord* full_record(std::size_t k) const;

  std::span<const Grid> givens_;
  std::span<const FullRecord> full_records_;
};

/// Without the entries and marks in cells that are filled already, as a Position must be.
Position tidied(Position position);

/// A batch of one, for the jobs that take many.
Batch batch_of(const Position& position);

enum class Solver : std::uint8_t { fast, backtrack };

struct Solutions {
  /// The givens, where there is no solution.
  std::vector<Grid> answers;
  std::vector<std::uint8_t> found;
};

void solve_puzzles(Solver solver, Puzzles puzzles, Solutions& solutions,
                   InstructionSet set = best_instruction_set());

/// The direct path for callers that loop. The answer is the one that solve_puzzles gives.
std::optional<Grid> solve_puzzle(const Grid& puzzle);

inline constexpr std::uint64_t kDefaultCountLimit = 1000;

/// Told several times a second while the count of puzzle k runs into millions. If it returns false,
/// the counting stops and its results mean nothing.
using CountProgress = std::function<bool(std::size_t k, std::uint64_t found)>;

/// Counting stops at `limit`, which is at least 1.
std::vector<std::uint64_t> count_solutions(std::uint64_t limit, Puzzles puzzles,
                                           InstructionSet set = best_instruction_set(),
                                           const CountProgress& on_progress = {});
/// The direct path for callers that loop.
std::uint64_t count_solutions(std::uint64_t limit, const Grid& puzzle);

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

struct MinimalPuzzles {
  /// The givens as they were, unless the outcome is `one`.
  std::vector<Grid> puzzles;
  std::vector<Outcome> outcomes;
};
/// Each puzzle without its spare givens. Where it is candidates that leave just one solution,
/// digits of that solution stand in for them.
MinimalPuzzles find_minimal_puzzles(Puzzles puzzles, InstructionSet set = best_instruction_set());

}  // namespace sudoku::internal
