#include <utility>
#include <vector>

#include "cli/commands/batch_log.hpp"
#include "cli/commands/batch_loop.hpp"
#include "cli/commands/commands.hpp"
#include "cli/commands/input.hpp"
#include "cli/words/data_set.hpp"
#include "jobs/files/list_job.hpp"

namespace sudoku::internal {

ExitStatus run_list(const Options& options) {
  Pace pace(Cost::bulky, options.threads);
  std::vector<ListJob> jobs(pace.slots(), accept(ListJob::plan(options.form), options));
  File input = open_input(options.input, options.language);
  Output output(options.output);
  check_overwriting(input, output, options);

  Console console(options);
  if (output.is_terminal()) console.hide_progress();
  BatchLog log(options, console);
  std::uint64_t solutions = 0;
  std::uint64_t lists_cut = 0;

  const auto work = [&](BatchWork& mine) {
    jobs[mine.slot].start(mine.batch, mine.opens_file, mine.output, options.kernel);
    mine.is_too_large = !jobs[mine.slot].is_done();
  };
  const auto deliver = [&](BatchWork& mine) {
    ListJob& job = jobs[mine.slot];
    output.write(mine.output.text.view());
    while (!job.is_done()) {
      console.progress(solutions + job.solutions_written(), std::nullopt);
      job.go_on(mine.output);
      output.write(mine.output.text.view());
    }
    solutions += job.solutions_written();
    lists_cut += job.lists_cut();
    log.add(mine.batch, mine.output);
    console.progress(solutions, mine.fraction);
  };
  run_through(std::move(input), output, {work, deliver}, pace, options);

  const ExitStatus status = log.conclude();
  if (status == ExitStatus::failed) return status;
  if (lists_cut > 0) {
    console.remark(kListsCut, {with_separators(lists_cut), with_separators(log.puzzles())});
  }
  output.commit();
  console.wrote(solutions);
  return status;
}

}  // namespace sudoku::internal
