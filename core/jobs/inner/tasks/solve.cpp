#include "jobs/forms/solving.hpp"
#include "jobs/inner/tasks/task_runner.hpp"

namespace sudoku::internal {
namespace {

class SolveRunner : public TaskRunner {
 public:
  explicit SolveRunner(const SolveRequest& request) : request_(request) {}

  Cost cost() const override { return request_.solver == Solver::fast ? Cost::quick : Cost::slow; }
  RecordShape shape() const override { return kAnswerShape; }

  void work(TaskRun& run) override {
    const Puzzles puzzles = run.puzzles();
    solve_puzzles(request_, puzzles, solutions_, run.instruction_set());
    Tally& tally = run.tally();
    for (std::size_t k = 0; k < puzzles.size(); ++k) {
      if (solutions_.found[k] == 0) run.note(k, outcome_of(puzzles.givens()[k], 0));
    }
    tally.solved = puzzles.size() - tally.clash - tally.none;
    tally.stripped = puzzles.full_records().size();
  }

  void write(const TaskRun& run, std::size_t first, std::size_t end,
             RecordWriter& out) const override {
    const std::size_t count = end - first;
    out.answers(run.puzzles().givens().subspan(first, count),
                std::span(solutions_.answers).subspan(first, count),
                std::span(solutions_.found).subspan(first, count));
  }

 private:
  SolveRequest request_;
  Solutions solutions_;
};

}  // namespace

PlannedTask plan_solve(const Form& form) {
  return runner_for<SolveRunner>(solve_request_from(form));
}

}  // namespace sudoku::internal
