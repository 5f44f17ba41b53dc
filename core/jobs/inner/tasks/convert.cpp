#include "jobs/inner/tasks/task_runner.hpp"

namespace sudoku::internal {
namespace {

class ConvertRunner : public TaskRunner {
 public:
  Cost cost() const override { return Cost::quick; }
  RecordShape shape() const override { return kPuzzleShape; }

  void work(TaskRun& run) override {
    if (run.format() != Format::json) run.tally().stripped = run.puzzles().full_records().size();
  }

  void write(const TaskRun& run, std::size_t first, std::size_t end,
             RecordWriter& out) const override {
    const Puzzles puzzles = run.puzzles();
    if (puzzles.full_records().empty()) {
      out.puzzles(puzzles.givens().subspan(first, end - first));
      return;
    }
    for (std::size_t k = first; k < end; ++k) out.position(puzzles[k]);
  }
};

}  // namespace

PlannedTask plan_convert(const Form& /*form*/) { return {std::make_unique<ConvertRunner>(), {}}; }

}  // namespace sudoku::internal
