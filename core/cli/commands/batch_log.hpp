#pragma once

#include <cstdint>
#include <optional>

#include "cli/console.hpp"
#include "cli/failure.hpp"
#include "jobs/files/file_job.hpp"
#include "jobs/words.hpp"

namespace sudoku::internal {

/// Tells the user what went wrong in a file of puzzles, batch by batch, and sums it up.
class BatchLog {
 public:
  BatchLog(const Options& options, Console& console) : options_(options), console_(console) {}

  /// Batches must come in order.
  void add(const Batch& batch, const BatchOutput& output);
  /// Says the last words. ExitStatus::failed means that the output must be dropped.
  ExitStatus conclude();

  std::uint64_t puzzles() const { return tally_.puzzles; }
  std::uint64_t stripped() const { return tally_.stripped; }
  /// Whether a line that might be a puzzle, or a piece of one, was taken for a title.
  bool passed_over() const { return passed_over_; }
  std::uint64_t skipped() const { return skipped_; }

 private:
  void report(const Diagnostic& diagnostic);
  void report(const Unsolvable& puzzle);
  void comment_on_lone_puzzle();
  void sum_up();

  const Options& options_;
  Console& console_;
  DiagnosticCap cap_;
  Tally tally_;
  std::uint64_t skipped_ = 0;
  std::uint64_t unsolvable_ = 0;
  bool is_refused_ = false;
  bool passed_over_ = false;
  Position first_puzzle_;
  std::uint64_t first_line_ = 0;
};

}  // namespace sudoku::internal
