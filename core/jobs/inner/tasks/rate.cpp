#include "jobs/forms/form_reader.hpp"
#include "jobs/forms/reasoning.hpp"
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

/// With EP and ED: as the forums write them, or in two more columns.
void write_with_ed(const TaskRun& run, const Grid& puzzle, const Rated& rated, RecordWriter& out) {
  const Rating& rating = rated.rating;
  if (run.format() != Format::csv) {
    const std::string_view label = label_of(rated.outcome).in(run.language());
    out.line(to_line(puzzle) + ' ' +
             (rated.outcome == Outcome::one ? to_forum_string(rating) : "- " + std::string(label)));
  } else if (rated.outcome == Outcome::one) {
    out.row(puzzle, {to_string(rating), name_of(level_of(rating)),
                     rating.tenths == 0 ? "" : id_of(rating.hardest), name_of(Outcome::one),
                     format_part(rating, rating.to_first_placement),
                     format_part(rating, rating.first_step)});
  } else {
    out.row(puzzle, {"", "", "", name_of(rated.outcome), "", ""});
  }
}

class RateRunner : public TaskRunner {
 public:
  RateRunner(Effort effort, bool with_ed) : effort_(effort), with_ed_(with_ed) {}

  Cost cost() const override { return Cost::slow; }
  RecordShape shape() const override {
    constexpr std::string_view kJsonGap = R"({"puzzle":null,"rating":null})";
    if (with_ed_) return {"puzzle,rating,level,technique,verdict,ep,ed", kJsonGap, "- -"};
    return {"puzzle,rating,level,technique,verdict", kJsonGap, "-\t-\t-"};
  }

  void work(TaskRun& run) override {
    rated_ = rate_puzzles(run.puzzles(), effort_, run.instruction_set(), run.recalled());
    run.keep(rated_);
    for (std::size_t k = 0; k < rated_.size(); ++k) {
      run.note(k, rated_[k].outcome);
      if (rated_[k].outcome == Outcome::one) run.note(rated_[k].rating);
    }
  }

  void write(const TaskRun& run, std::size_t first, std::size_t end,
             RecordWriter& out) const override {
    for (std::size_t k = first; k < end; ++k) {
      const Grid& puzzle = run.puzzles().givens()[k];
      if (with_ed_ && run.format() != Format::json) {
        write_with_ed(run, puzzle, rated_[k], out);
      } else if (rated_[k].outcome == Outcome::one) {
        write_rating(run, puzzle, rated_[k].rating, out);
      } else {
        write_unrated(run, puzzle, rated_[k].outcome, out);
      }
    }
  }

 private:
  Effort effort_;
  bool with_ed_;
  std::vector<Rated> rated_;
};

}  // namespace

PlannedTask plan_rate(const Form& form) {
  return {std::make_unique<RateRunner>(effort_from(form), FormReader(form).toggle(Field::ed)), {}};
}

}  // namespace sudoku::internal
