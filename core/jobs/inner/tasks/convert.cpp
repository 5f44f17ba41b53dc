#include "jobs/inner/tasks/task_runner.hpp"

namespace sudoku::internal {
namespace {

class ConvertRunner : public TaskRunner {
 public:
  Cost cost() const override { return Cost::quick; }
  RecordShape shape() const override { return kPuzzleShape; }

  void work(TaskRun& run) override {
    if (run.format() == Format::json) return;
    for (const FullRecord& record : run.puzzles().full_records()) {
      if (record.position != Position{record.position.givens}) ++run.tally().stripped;
    }
  }

  void write(const TaskRun& run, std::size_t first, std::size_t end,
             RecordWriter& out) const override {
    const Puzzles puzzles = run.puzzles();
    if (puzzles.full_records().empty()) {
      out.puzzles(puzzles.givens().subspan(first, end - first));
      return;
    }
    // Only a picture has doubtful cells, and each of its grids is a full record.
    const auto& records = puzzles.full_records();
    for (std::size_t k = first; k < end; ++k) {
      out.position(puzzles[k], records.front().doubtful ? records[k].doubtful : std::nullopt);
    }
  }
};

}  // namespace

PlannedTask plan_convert(const Form& /*form*/) { return {std::make_unique<ConvertRunner>(), {}}; }

}  // namespace sudoku::internal
