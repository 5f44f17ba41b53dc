#pragma once

#include <cstddef>
#include <memory>
#include <string_view>

#include "jobs/files/file_job.hpp"
#include "jobs/puzzles.hpp"
#include "logic/rating.hpp"
#include "solve/verdict.hpp"
#include "text/write/boards.hpp"
#include "text/write/record_writer.hpp"

// Each Task has one source in this folder, which joins its form, its typed job and its text.
namespace sudoku::internal {

/// One batch on its way through a task.
class TaskRun {
 public:
  TaskRun(const Batch& batch, BatchOutput& output, Format format, Language language,
          InstructionSet set, std::span<const std::optional<Rated>> recalled = {})
      : batch_(batch),
        output_(output),
        format_(format),
        language_(language),
        set_(set),
        recalled_(recalled) {}

  Puzzles puzzles() const { return batch_; }
  std::span<const std::optional<Rated>> recalled() const { return recalled_; }
  Format format() const { return format_; }
  Language language() const { return language_; }
  InstructionSet instruction_set() const { return set_; }

  const CountProgress& on_long_count() const { return output_.on_long_count; }
  Tally& tally() { return output_.tally; }
  /// Counts puzzle k under its verdict, and lists it unless it has one solution.
  void note(std::size_t k, Outcome outcome);
  void note(const Rating& rating);
  void keep(const std::vector<Rated>& rated) { output_.rated = rated; }

 private:
  const Batch& batch_;
  BatchOutput& output_;
  Format format_;
  Language language_;
  InstructionSet set_;
  std::span<const std::optional<Rated>> recalled_;
};

class TaskRunner {
 public:
  TaskRunner() = default;
  TaskRunner(const TaskRunner&) = delete;
  TaskRunner& operator=(const TaskRunner&) = delete;
  virtual ~TaskRunner() = default;

  virtual Cost cost() const = 0;
  virtual RecordShape shape() const = 0;
  /// Does the typed job for the whole batch, and keeps the result for `write`.
  virtual void work(TaskRun& run) = 0;
  /// The records of the puzzles from `first` up to `end`.
  virtual void write(const TaskRun& run, std::size_t first, std::size_t end,
                     RecordWriter& out) const = 0;
};

using PlannedTask = Checked<std::unique_ptr<TaskRunner>>;

template <typename Runner, typename Request>
PlannedTask runner_for(const Checked<Request>& request) {
  return {std::make_unique<Runner>(request.value), request.problem};
}

PlannedTask plan_solve(const Form& form);
PlannedTask plan_count(const Form& form);
PlannedTask plan_rate(const Form& form);
PlannedTask plan_explain(const Form& form);
PlannedTask plan_hint(const Form& form);
PlannedTask plan_convert(const Form& form);
PlannedTask plan_boards(BoardFormat format);
PlannedTask plan_canonical(const Form& form);
PlannedTask plan_minimal(const Form& form);

/// `"rating":null,"verdict":"several"`, for a puzzle without exactly one solution.
std::string unrated_members(Outcome outcome);

}  // namespace sudoku::internal
