#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <vector>

#include "board/instruction_set.hpp"
#include "jobs/files/tally.hpp"
#include "jobs/forms/form.hpp"
#include "jobs/reasoning.hpp"
#include "jobs/solving.hpp"
#include "read/batch.hpp"
#include "text/write/writer.hpp"

// For the front ends that turn a file into a file: a form, a typed job and a writer, joined. The
// output is the batches' text in order, and is the same however the puzzles are split into batches.
namespace sudoku::internal {

enum class Task : std::uint8_t { solve, count, rate, explain, hint, convert, canonical, minimal };

/// What one puzzle takes: about a microsecond, up to seconds, also a lot of memory, or anything
/// from a line of output to no end of it.
enum class Cost : std::uint8_t { quick, slow, wordy, bulky };

/// Reuse one: a run replaces its content and keeps its memory.
struct BatchOutput {
  ByteBuffer text;
  Tally tally;
  std::vector<Unsolvable> unsolvable;
  /// The puzzles that were found to have several solutions, by their index in the batch.
  std::vector<std::size_t> several;
  /// From `rate`: one for each puzzle.
  std::vector<Rated> rated;
  /// For the caller to set, if it shows progress.
  CountProgress on_long_count;
};

/// Where a batch stands in its file.
struct BatchPlace {
  /// No earlier batch held a puzzle or a gap.
  bool opens_file = true;
  /// The numbers of the faulty records that are to keep their places in the output, ascending.
  std::span<const std::uint64_t> gaps{};
  /// For `rate`: what an earlier run found for each puzzle, which is not worked out again.
  std::span<const std::optional<Rated>> recalled{};
};

class TaskRunner;

/// It holds working memory, so each thread needs its own.
class FileJob {
 public:
  /// Reads format, newline and the task's own fields.
  static Checked<FileJob> plan(Task task, const Form& form, Language language);

  FileJob();
  FileJob(FileJob&& other) noexcept;
  FileJob& operator=(FileJob&& other) noexcept;
  ~FileJob();

  Cost cost() const;

  /// The batch's own diagnostics are left to the caller.
  void run(const Batch& batch, BatchPlace place, BatchOutput& output,
           InstructionSet set = best_instruction_set());

 private:
  std::unique_ptr<TaskRunner> runner_;
  OutputStyle style_;
  Language language_ = Language::english;
};

}  // namespace sudoku::internal
