#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "board/instruction_set.hpp"
#include "board/rules.hpp"
#include "jobs/check/checker.hpp"
#include "jobs/form.hpp"
#include "read/batch.hpp"
#include "text/write/writer.hpp"

// Jobs on puzzles that were read. The output is the batches' text joined in order, and is the same
// however the puzzles are split into batches.
namespace sudoku::internal {

enum class Task : std::uint8_t { solve, count, rate, explain, convert };
enum class Solver : std::uint8_t { fast, backtrack };

inline constexpr std::uint64_t kDefaultCountLimit = 1000;

struct BatchJob {
  Task task = Task::solve;
  /// Count, rate and explain write their own lines unless the format is json.
  OutputStyle style;
  Solver solver = Solver::fast;
  std::uint64_t limit = kDefaultCountLimit;
  Language language = Language::english;
};

/// Reads format, newline, solver and limit.
Checked<BatchJob> plan_batches(Task task, const Form& form, Language language);

/// Reads expect, first and student_id, for check().
Checked<CheckOptions> plan_check(const Form& form);

/// Each puzzle is counted under one verdict, except by Task::convert.
struct Tally {
  std::uint64_t puzzles = 0;
  std::uint64_t clash = 0;
  std::uint64_t none = 0;
  std::uint64_t one = 0;
  std::uint64_t several = 0;
  /// Has a solution, and the task did not look for a second.
  std::uint64_t solved = 0;
  /// Puzzles by their rating in tenths, for rate and explain. A lower bound counts at its value.
  std::array<std::uint64_t, 128> ratings{};

  Tally& operator+=(const Tally& other);
  bool operator==(const Tally&) const = default;
};

/// A puzzle with no solution.
struct Unsolvable {
  std::uint64_t number = 0;
  std::uint64_t line = 0;
  std::optional<Clash> clash;
};

/// "puzzle 3 has no solution: ...", with no position and no final stop.
std::string describe(const Unsolvable& puzzle, Language language);

/// Reuse one: run_batch replaces its content and keeps its memory.
struct BatchResult {
  ByteBuffer text;
  Tally tally;
  std::vector<Unsolvable> unsolvable;

  // Working memory.
  std::vector<Grid> answers;
  std::vector<std::uint8_t> found;
  std::vector<std::uint64_t> counts;
};

/// `opens_file`: no earlier batch held a puzzle. The batch's own diagnostics are left to the
/// caller.
void run_batch(const BatchJob& job, const Batch& batch, bool opens_file, BatchResult& result,
               InstructionSet set = best_instruction_set());

}  // namespace sudoku::internal
