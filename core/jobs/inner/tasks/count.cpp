#include "jobs/forms/solving.hpp"
#include "jobs/inner/tasks/task_runner.hpp"

namespace sudoku::internal {
namespace {

class CountRunner : public TaskRunner {
 public:
  explicit CountRunner(const CountRequest& request) : request_(request) {}

  Cost cost() const override { return request_.limit > 2 ? Cost::slow : Cost::quick; }
  RecordShape shape() const override {
    return {"puzzle,count,stoppedAtLimit", R"({"puzzle":null,"count":null})", "-\t-"};
  }

  void work(TaskRun& run) override {
    const Puzzles puzzles = run.puzzles();
    count_solutions(request_, puzzles, counts_, run.instruction_set(), run.on_long_count());
    for (std::size_t k = 0; k < puzzles.size(); ++k) {
      if (request_.limit == 1 && counts_[k] == 1) {
        ++run.tally().solved;
      } else {
        run.note(k, outcome_of(puzzles.givens()[k], counts_[k]));
      }
    }
  }

  void write(const TaskRun& run, std::size_t first, std::size_t end,
             RecordWriter& out) const override {
    for (std::size_t k = first; k < end; ++k) {
      const Grid& puzzle = run.puzzles().givens()[k];
      const std::string count = std::to_string(counts_[k]);
      const bool stopped = counts_[k] >= request_.limit;
      const char* const truth = stopped ? "true" : "false";
      if (run.format() == Format::json) {
        out.object(puzzle, R"("count":)" + count + R"(,"stoppedAtLimit":)" + truth);
      } else if (run.format() == Format::csv) {
        out.row(puzzle, {count, truth});
      } else {
        out.row(puzzle, {stopped ? count + '+' : count});
      }
    }
  }

 private:
  CountRequest request_;
  std::vector<std::uint64_t> counts_;
};

}  // namespace

PlannedTask plan_count(const Form& form) {
  return runner_for<CountRunner>(count_request_from(form));
}

}  // namespace sudoku::internal
