#include "jobs/inner/tasks/task_runner.hpp"
#include "jobs/names.hpp"
#include "jobs/reasoning.hpp"
#include "text/explain/explain.hpp"
#include "text/wording/techniques.hpp"
#include "text/wording/verdicts.hpp"

namespace sudoku::internal {
namespace {

Phrase label_of(Outcome outcome) {
  if (outcome == Outcome::clash) return kClashLabel;
  return outcome == Outcome::none ? kNoneLabel : kSeveralLabel;
}

void write_rating(const TaskRun& run, const Grid& puzzle, const Rating& rating, RecordWriter& out) {
  const bool needs_no_step = rating.tenths == 0;
  if (run.format() == Format::json) {
    std::string members;
    append_rating_json_members(members, rating, run.language());
    out.object(puzzle, members);
  } else if (run.format() == Format::csv) {
    out.row(puzzle, {to_string(rating), name_of(level_of(rating)),
                     needs_no_step ? "" : id_of(rating.hardest), name_of(Outcome::one)});
  } else {
    out.row(puzzle, {to_string(rating),
                     needs_no_step ? kNoValue : technique_name(rating.hardest, run.language())});
  }
}

void write_unrated(const TaskRun& run, const Grid& puzzle, Outcome outcome, RecordWriter& out) {
  if (run.format() == Format::json) {
    out.object(puzzle, unrated_members(outcome));
  } else if (run.format() == Format::csv) {
    out.row(puzzle, {"", "", "", name_of(outcome)});
  } else {
    out.row(puzzle, {kNoValue, label_of(outcome).in(run.language())});
  }
}

class RateRunner : public TaskRunner {
 public:
  Cost cost() const override { return Cost::slow; }
  RecordShape shape() const override {
    return {"puzzle,rating,level,technique,verdict", R"({"puzzle":null,"rating":null})", "-\t-\t-"};
  }

  void work(TaskRun& run) override {
    rated_ = rate_puzzles(run.puzzles(), run.instruction_set());
    for (std::size_t k = 0; k < rated_.size(); ++k) {
      run.note(k, rated_[k].outcome);
      if (rated_[k].outcome == Outcome::one) run.note(rated_[k].rating);
    }
  }

  void write(const TaskRun& run, std::size_t first, std::size_t end,
             RecordWriter& out) const override {
    for (std::size_t k = first; k < end; ++k) {
      const Grid& puzzle = run.puzzles().givens()[k];
      if (rated_[k].outcome == Outcome::one) {
        write_rating(run, puzzle, rated_[k].rating, out);
      } else {
        write_unrated(run, puzzle, rated_[k].outcome, out);
      }
    }
  }

 private:
  std::vector<Rated> rated_;
};

}  // namespace

PlannedTask plan_rate(const Form& /*form*/) { return {std::make_unique<RateRunner>(), {}}; }

}  // namespace sudoku::internal
