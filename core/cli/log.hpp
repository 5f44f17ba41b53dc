#pragma once

#include <algorithm>
#include <cstdint>
#include <string>

#include "cli/console.hpp"
#include "cli/failure.hpp"
#include "jobs/job.hpp"

namespace sudoku::internal {

/// Tells the user what went wrong in an input, piece by piece, and sums it up.
class Log {
 public:
  Log(std::string input, const Job& job, const Request& request, Console& console)
      : input_(std::move(input)), job_(job), request_(request), console_(console) {}

  /// Pieces must come in order.
  void add(const Piece& piece);
  /// For a file of puzzles. ExitStatus::failed means that the output must be dropped.
  ExitStatus conclude_reading();
  /// Says the job's last words. Those of a job that was stopped matter only if they tell why.
  ExitStatus sum_up(bool was_stopped = false);

  std::uint64_t written() const { return summary_.tally.written; }
  std::uint64_t done() const { return std::max(summary_.tally.puzzles, written()); }

 private:
  void report(const Diagnostic& diagnostic);
  void report(const Improper& puzzle);

  std::string input_;
  const Job& job_;
  const Request& request_;
  Console& console_;
  DiagnosticCap cap_;
  Summary summary_;
  std::uint64_t lone_line_ = 0;
  std::uint64_t skipped_ = 0;
  std::uint64_t unsolvable_ = 0;
  bool is_refused_ = false;
};

}  // namespace sudoku::internal
