#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "board/grid_set.hpp"
#include "jobs/files/file_job.hpp"
#include "jobs/puzzles.hpp"

// Dropping the puzzles of a file that are equivalent to others.
namespace sudoku::internal {

struct SieveRequest {
  /// Keep only the first puzzle of each kind.
  bool distinct = false;
  /// A puzzle's kind is that of its solution, if it has exactly one.
  bool by_solution = false;
};

/// What a batch's puzzles are compared by. Finding it is most of the work, and needs no order.
struct Kinds {
  /// Nothing for a puzzle that is candidates, unless its solution stands for it.
  std::vector<std::optional<PackedGrid>> forms;
  /// With by_solution: how many stand for themselves, for lack of a single solution.
  std::uint64_t improper = 0;
};

Kinds find_kinds(const SieveRequest& request, Puzzles puzzles,
                 InstructionSet set = best_instruction_set());

struct SieveTally {
  std::uint64_t kept = 0;
  std::uint64_t banned = 0;
  std::uint64_t repeated = 0;
  // These two are of the banning puzzles too.
  std::uint64_t improper = 0;
  std::uint64_t not_compared = 0;
};

/// Takes batches one at a time, in order.
class Sieve {
 public:
  Sieve(const SieveRequest& request, OutputStyle style) : request_(request), style_(style) {}

  /// No puzzle of these kinds will be kept. Before the first call of sift.
  void ban(const Kinds& kinds);
  /// Writes the puzzles that are kept, as the task convert would, and tallies those stripped.
  void sift(Puzzles puzzles, const Kinds& kinds, BatchOutput& output);

  const SieveTally& tally() const { return tally_; }

 private:
  bool keeps(const std::optional<PackedGrid>& form);

  SieveRequest request_;
  OutputStyle style_;
  GridSet met_;
  std::uint64_t banned_kinds_ = 0;  // the first in met_
  bool opens_file_ = true;
  SieveTally tally_;
};

}  // namespace sudoku::internal
