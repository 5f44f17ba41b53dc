#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "board/grid_set.hpp"
#include "jobs/solving.hpp"

// Dropping the puzzles that are equivalent to others.
namespace sudoku::internal {

/// What a batch's puzzles are compared by. Finding it is most of the work, and needs no order.
struct Kinds {
  /// Nothing for a puzzle that is candidates, unless its solution stands for it.
  std::vector<std::optional<PackedGrid>> forms;
  /// How many stand for themselves, for lack of a single solution.
  std::uint64_t improper = 0;
};

/// `by_solution`: a puzzle's kind is that of its solution, if it has exactly one.
Kinds find_kinds(Puzzles puzzles, bool by_solution, InstructionSet set = best_instruction_set());

struct SieveTally {
  std::uint64_t banned = 0;
  std::uint64_t repeated = 0;
  // These two are of the banning puzzles too.
  std::uint64_t improper = 0;
  std::uint64_t not_compared = 0;
};

class Sieve {
 public:
  /// `is_distinct`: keep only the first puzzle of each kind.
  explicit Sieve(bool is_distinct) : is_distinct_(is_distinct) {}

  /// No puzzle of these kinds will be kept. Before the first call of `keeps`.
  void ban(const Kinds& kinds);
  /// Ask once for each puzzle, in order.
  bool keeps(const Kinds& kinds, std::size_t k);
  const SieveTally& tally() const { return tally_; }

 private:
  bool is_distinct_;
  GridSet met_;
  std::uint64_t banned_kinds_ = 0;  // the first in met_
  SieveTally tally_;
};

}  // namespace sudoku::internal
