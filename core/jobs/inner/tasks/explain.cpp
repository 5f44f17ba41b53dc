#include "text/explain/explain.hpp"
#include "jobs/forms/hinting.hpp"
#include "jobs/forms/reasoning.hpp"
#include "jobs/inner/tasks/task_runner.hpp"
#include "jobs/reasoning.hpp"
#include "jobs/report.hpp"
#include "text/write/step_rows.hpp"

namespace sudoku::internal {
namespace {

void write_steps(const TaskRun& run, const Grid& puzzle, const Explanation& explanation,
                 RecordWriter& out) {
  std::string text;
  if (run.format() == Format::json) {
    append_explanation_json(text, puzzle, explanation, run.language());
    out.line(text);
  } else if (run.format() == Format::csv) {
    write_step_rows(puzzle, explanation.steps, run.language(), out);
  } else {
    append_explanation_text(text, puzzle, explanation, run.language(), out.newline());
    out.paragraph(text);
  }
}

void write_verdict(const TaskRun& run, const Position& puzzle, Outcome outcome, RecordWriter& out) {
  if (run.format() == Format::json) {
    out.object(puzzle.givens, unrated_members(outcome));
    return;
  }
  const Report report = report_on(puzzle);
  const std::string verdict = describe(report.verdict, run.language());
  if (run.format() == Format::csv) {
    write_stepless_row(puzzle.givens, verdict, out);
    return;
  }
  std::string text = to_line(puzzle.givens);
  text.append(out.newline()).append(verdict).append(out.newline());
  for (const std::string& sentence : describe_details(puzzle, report, run.language())) {
    text.append(sentence).append(out.newline());
  }
  out.paragraph(text);
}

class ExplainRunner : public TaskRunner {
 public:
  ExplainRunner(LadderKind ladder, Effort effort) : ladder_(ladder), effort_(effort) {}

  Cost cost() const override { return Cost::wordy; }
  RecordShape shape() const override {
    return {kStepHeading, R"({"puzzle":null,"rating":null})", kNoValue, true};
  }

  void work(TaskRun& run) override {
    explained_.clear();
    for (std::size_t k = 0; k < run.puzzles().size(); ++k) {
      const Position puzzle = run.puzzles()[k];
      explained_.push_back(ladder_ == LadderKind::player
                               ? explain_for_player(puzzle, effort_, run.instruction_set())
                               : explain_puzzle(puzzle, effort_, run.instruction_set()));
      run.note(k, explained_[k].outcome);
      if (explained_[k].outcome == Outcome::one) run.note(explained_[k].explanation.rating);
    }
  }

  void write(const TaskRun& run, std::size_t first, std::size_t end,
             RecordWriter& out) const override {
    for (std::size_t k = first; k < end; ++k) {
      if (explained_[k].outcome == Outcome::one) {
        write_steps(run, run.puzzles().givens()[k], explained_[k].explanation, out);
      } else {
        write_verdict(run, run.puzzles()[k], explained_[k].outcome, out);
      }
    }
  }

 private:
  LadderKind ladder_;
  Effort effort_;
  std::vector<Explained> explained_;
};

}  // namespace

PlannedTask plan_explain(const Form& form) {
  const auto [ladder, problem] = ladder_from(form);
  return {std::make_unique<ExplainRunner>(ladder, effort_from(form)), problem};
}

}  // namespace sudoku::internal
