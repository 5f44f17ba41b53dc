#include "jobs/files/file_job.hpp"

#include <algorithm>
#include <array>

#include "jobs/boards.hpp"
#include "jobs/forms/form_reader.hpp"
#include "jobs/inner/tasks/task_runner.hpp"

namespace sudoku::internal {
namespace {

/// In the order of Task.
constexpr std::array kPlanners{
    plan_solve,      //
    plan_count,      //
    plan_rate,       //
    plan_explain,    //
    plan_hint,       //
    plan_convert,    //
    plan_canonical,  //
    plan_minimal,    //
};

}  // namespace

FileJob::FileJob() = default;
FileJob::FileJob(FileJob&& other) noexcept = default;
FileJob& FileJob::operator=(FileJob&& other) noexcept = default;
FileJob::~FileJob() = default;

Checked<FileJob> FileJob::plan(Task task, const Form& form, Language language) {
  const auto boards = task == Task::convert ? board_format_in(form) : std::nullopt;
  // Boards are laid out as lines of text, which their runner writes.
  Form styled = form;
  if (boards) styled.set(Field::format, std::string(name_of(Format::line)));
  FormReader fields(styled);
  FileJob job;
  job.style_ = fields.style();
  job.language_ = language;
  PlannedTask planned =
      boards ? plan_boards(*boards) : kPlanners[static_cast<std::size_t>(task)](form);
  if (planned.problem) fields.refuse(*planned.problem);
  job.runner_ = std::move(planned.value);
  return fields.conclude(std::move(job));
}

Cost FileJob::cost() const { return runner_->cost(); }

void FileJob::run(const Batch& batch, BatchPlace place, BatchOutput& output, InstructionSet set) {
  output.text.clear();
  output.unsolvable.clear();
  output.several.clear();
  output.rated.clear();
  output.tally = {.puzzles = batch.grids.size()};
  if (batch.grids.empty() && place.gaps.empty()) return;

  TaskRun run(batch, output, style_.format, language_, set, place.recalled);
  runner_->work(run);
  RecordWriter out(runner_->shape(), style_, place.opens_file, output.text);
  std::size_t next = 0;
  const auto write_until = [&](std::size_t end) {
    if (next < end) runner_->write(run, next, end, out);
    next = end;
  };
  const std::vector<std::uint64_t>& numbers = batch.numbers;
  for (const std::uint64_t gap : place.gaps) {
    write_until(static_cast<std::size_t>(std::lower_bound(numbers.begin(), numbers.end(), gap) -
                                         numbers.begin()));
    out.gap();
  }
  write_until(batch.grids.size());
}

}  // namespace sudoku::internal
