#include "jobs/files/list_job.hpp"

#include <string>
#include <utility>

#include "jobs/forms/form_reader.hpp"
#include "jobs/inner/tasks/task_runner.hpp"
#include "jobs/solving.hpp"

namespace sudoku::internal {
namespace {

constexpr RecordShape kListShape{"puzzle,solution,number,stoppedAtLimit"};
/// About what a thread writes in the time that a batch should take.
constexpr std::size_t kPartBytes = 4U << 20U;

}  // namespace

Checked<ListJob> ListJob::plan(const Form& form) {
  FormReader fields(form);
  ListJob job;
  job.limit_ = fields.number(Field::limit, kCountLimits).value_or(job.limit_);
  job.style_ = fields.style();
  return fields.conclude(std::move(job));
}

void ListJob::start(const Batch& batch, bool opens_file, BatchOutput& output, InstructionSet set) {
  batch_ = &batch;
  set_ = set;
  opens_file_ = opens_file && !batch.grids.empty();
  next_ = 0;
  written_ = lists_cut_ = 0;
  output.unsolvable.clear();
  output.tally = {.puzzles = batch.grids.size()};
  if (batch.full_records.empty()) {
    short_lists_.find(batch.grids, set);
  } else {
    std::vector<PencilMarks> puzzles(batch.grids.size());
    for (std::size_t k = 0; k < puzzles.size(); ++k)
      puzzles[k] = puzzle_marks_of(Puzzles(batch)[k]);
    short_lists_.find(puzzles, set);
  }
  go_on(output);
}

void ListJob::go_on(BatchOutput& output) {
  output.text.clear();
  RecordWriter out(kListShape, style_, std::exchange(opens_file_, false), output.text);
  while (!is_done() && output.text.size() < kPartBytes) {
    if (!long_list_) {
      open_list(out, output);
      continue;
    }
    const std::span<const Grid> solutions = long_list_->next();
    write(solutions, long_list_->was_cut(), out);
    if (solutions.empty()) close_list(long_list_->was_cut(), out, output);
  }
}

void ListJob::open_list(RecordWriter& out, BatchOutput& output) {
  listed_ = 0;
  if (has_comments()) {
    if (style_.format == Format::grid) out.paragraph({});
    out.line("# puzzle " + std::to_string(batch_->numbers[next_]) + ": " +
             to_line(batch_->grids[next_]));
  }
  const std::optional<std::span<const Grid>> all = short_lists_.list(next_);
  if (!all) {
    long_list_.emplace(puzzle_marks_of(Puzzles(*batch_)[next_]), limit_, set_);
    return;
  }
  const bool is_cut = all->size() > limit_;
  write(is_cut ? all->first(static_cast<std::size_t>(limit_)) : *all, is_cut, out);
  close_list(is_cut, out, output);
}

void ListJob::write(std::span<const Grid> solutions, bool is_cut, RecordWriter& out) {
  written_ += solutions.size();
  if (has_comments()) {
    listed_ += solutions.size();
    return out.grids(solutions);
  }
  std::string members;
  for (const Grid& solution : solutions) {
    const std::string number = std::to_string(++listed_);
    const char* const stopped = is_cut && listed_ == limit_ ? "true" : "false";
    if (style_.format == Format::csv) {
      out.row(batch_->grids[next_], {to_line(solution), number, stopped});
    } else {
      members.assign(R"("solution":")").append(to_line(solution));
      members.append(R"(","number":)").append(number);
      out.object(batch_->grids[next_], members.append(R"(,"stoppedAtLimit":)").append(stopped));
    }
  }
}

void ListJob::close_list(bool is_cut, RecordWriter& out, BatchOutput& output) {
  const Grid& puzzle = batch_->grids[next_];
  if (has_comments()) {
    if (style_.format == Format::grid) out.paragraph({});
    out.line("# solutions: " + std::to_string(listed_) + (is_cut ? "+" : ""));
  } else if (listed_ == 0 && style_.format == Format::csv) {
    out.row(puzzle, {"", "", "false"});
  } else if (listed_ == 0) {
    out.object(puzzle, R"("solution":null,"number":null,"stoppedAtLimit":false)");
  }
  TaskRun(*batch_, output, style_.format, Language::english, set_)
      .note(next_, is_cut ? Outcome::several : outcome_of(puzzle, listed_));
  lists_cut_ += is_cut ? 1 : 0;
  long_list_.reset();
  ++next_;
}

}  // namespace sudoku::internal
