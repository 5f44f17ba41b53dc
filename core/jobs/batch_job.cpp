#include "jobs/batch_job.hpp"

#include <algorithm>

#include "jobs/form_reader.hpp"
#include "jobs/records.hpp"
#include "logic/reasoner.hpp"
#include "solve/solver.hpp"
#include "text/wording/verdicts.hpp"

namespace sudoku::internal {
namespace {

class BatchRun {
 public:
  BatchRun(const BatchJob& job, const Batch& batch, BatchResult& result, InstructionSet set)
      : job_(job), batch_(batch), puzzles_(batch.grids), result_(result), set_(set) {}

  void solve(bool opens_file) {
    find_answers(job_.solver);
    for (std::size_t k = 0; k < puzzles_.size(); ++k) {
      if (result_.found[k] == 0) note_unsolvable(k);
    }
    result_.tally.solved = puzzles_.size() - result_.unsolvable.size();
    write_answers(puzzles_, result_.answers, result_.found, job_.style, opens_file, result_.text);
  }

  void count() {
    find_counts(job_.limit);
    for (std::size_t k = 0; k < puzzles_.size(); ++k) {
      if (job_.limit == 1 && result_.counts[k] == 1) {
        ++result_.tally.solved;
      } else {
        note_outcome(k);
      }
      append_count(job_, puzzles_[k], result_.counts[k], record_);
      flush_record();
    }
  }

  void rate_or_explain(bool opens_file) {
    find_counts(2);
    find_answers(Solver::fast);
    const bool has_gaps = job_.task == Task::explain && job_.style.format != Format::json;
    for (std::size_t k = 0; k < puzzles_.size(); ++k) {
      if (has_gaps && (k > 0 || !opens_file)) record_ += text_of(job_.style.newline);
      const Outcome outcome = note_outcome(k);
      if (outcome == Outcome::one) {
        reason_about(puzzles_[k], result_.answers[k]);
      } else {
        append_improper(job_, puzzles_[k], outcome, record_);
      }
      flush_record();
    }
  }

 private:
  void find_answers(Solver solver) {
    result_.answers.resize(puzzles_.size());
    result_.found.resize(puzzles_.size());
    const auto solve_with = solver == Solver::fast ? solve_batch : backtrack_batch;
    solve_with(puzzles_, result_.answers, result_.found, set_);
  }

  void find_counts(std::uint64_t limit) {
    result_.counts.resize(puzzles_.size());
    count_batch(puzzles_, limit, result_.counts, set_);
  }

  void reason_about(const Grid& puzzle, const Grid& solution) {
    Rating rating;
    if (job_.task == Task::rate) {
      rating = rate(puzzle, solution);
      append_rating(job_, puzzle, rating, record_);
    } else {
      const Explanation explanation = explain(puzzle, solution);
      rating = explanation.rating;
      append_explanation(job_, puzzle, explanation, record_);
    }
    auto& ratings = result_.tally.ratings;
    ++ratings[std::min(static_cast<std::size_t>(rating.tenths), ratings.size() - 1)];
  }

  Outcome note_outcome(std::size_t k) {
    const std::uint64_t count = result_.counts[k];
    if (count == 0) return note_unsolvable(k);
    ++(count == 1 ? result_.tally.one : result_.tally.several);
    return count == 1 ? Outcome::one : Outcome::several;
  }

  Outcome note_unsolvable(std::size_t k) {
    const std::optional<Clash> clash = find_clash(puzzles_[k]);
    result_.unsolvable.push_back({batch_.numbers[k], batch_.lines[k], clash});
    ++(clash ? result_.tally.clash : result_.tally.none);
    return clash ? Outcome::clash : Outcome::none;
  }

  void flush_record() {
    result_.text.append(record_);
    record_.clear();
  }

  const BatchJob& job_;
  const Batch& batch_;
  const std::vector<Grid>& puzzles_;
  BatchResult& result_;
  InstructionSet set_;
  std::string record_;
};

}  // namespace

Checked<BatchJob> plan_batches(Task task, const Form& form, Language language) {
  FormReader fields(form);
  return fields.conclude(BatchJob{
      task, fields.style(),
      fields.choice<Solver>(Field::solver, {"fast", "backtrack"}).value_or(Solver::fast),
      fields.number(Field::limit, 1, kLargestNumber).value_or(kDefaultCountLimit), language});
}

Checked<CheckOptions> plan_check(const Form& form) {
  FormReader fields(form);
  return fields.conclude(CheckOptions{fields.number(Field::expect, 1, kLargestNumber),
                                      fields.first_digit().value_or(kBlank)});
}

Tally& Tally::operator+=(const Tally& other) {
  puzzles += other.puzzles;
  clash += other.clash;
  none += other.none;
  one += other.one;
  several += other.several;
  solved += other.solved;
  for (std::size_t tenths = 0; tenths < ratings.size(); ++tenths) {
    ratings[tenths] += other.ratings[tenths];
  }
  return *this;
}

std::string describe(const Unsolvable& puzzle, Language language) {
  const std::string number = std::to_string(puzzle.number);
  if (!puzzle.clash) return say(kPuzzleImpossible, language, {number});
  return say(kPuzzleClashes, language, {number, clash_clause(*puzzle.clash, language)});
}

void run_batch(const BatchJob& job, const Batch& batch, bool opens_file, BatchResult& result,
               InstructionSet set) {
  result.text.clear();
  result.unsolvable.clear();
  result.tally = {};
  result.tally.puzzles = batch.grids.size();
  if (batch.grids.empty()) return;
  BatchRun run(job, batch, result, set);
  switch (job.task) {
    case Task::solve: run.solve(opens_file); break;
    case Task::count: run.count(); break;
    case Task::rate:
    case Task::explain: run.rate_or_explain(opens_file); break;
    case Task::convert: write_puzzles(batch.grids, job.style, opens_file, result.text); break;
  }
}

}  // namespace sudoku::internal
