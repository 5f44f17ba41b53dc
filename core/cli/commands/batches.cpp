#include <atomic>
#include <utility>
#include <vector>

#include "cli/commands/batch_log.hpp"
#include "cli/commands/batch_loop.hpp"
#include "cli/commands/commands.hpp"
#include "cli/commands/input.hpp"
#include "cli/words/data_set.hpp"
#include "cli/words/usage.hpp"
#include "jobs/boards.hpp"

namespace sudoku::internal {
namespace {

FileJob plan(const Options& options) {
  return accept(FileJob::plan(*task_of(options.command), options.form, options.language), options);
}

void process(Pace& pace, const Options& options, File input, Output& output, BatchLog& log,
             Console& console) {
  std::vector<std::optional<FileJob>> jobs(pace.slots());
  std::atomic<std::uint64_t> due = 0;
  const bool is_svg = board_format_in(options.form) == BoardFormat::svg;

  const auto work = [&](BatchWork& mine) {
    std::optional<FileJob>& job = jobs[mine.slot];
    if (!job) job = plan(options);
    if (console.shows_status()) {
      // Nothing is delivered while the batch that is due is at work, so it may use the console.
      mine.output.on_long_count = [&](std::size_t k, std::uint64_t found) {
        if (mine.turn != due) return;
        console.status(kCountingOne,
                       {std::to_string(mine.batch.numbers[k]), with_separators(found)});
      };
    }
    job->run(mine.batch, {mine.opens_file, mine.gaps}, mine.output, options.kernel);
  };
  const auto deliver = [&](const BatchWork& done) {
    if (output.is_terminal()) console.erase_progress();
    if (is_svg && log.puzzles() + done.batch.grids.size() > 1) {
      throw Failure(say(kOnePuzzleAPicture, options.language));
    }
    output.write(done.output.text.view());
    log.add(done.batch, done.output);
    console.progress(log.puzzles(), done.fraction);
    ++due;
  };
  run_through(std::move(input), output, {work, deliver}, pace, options);
}

// The input is the only copy of what the output leaves out.
void refuse_to_lose(const BatchLog& log, const Options& options) {
  const std::string name = printable(options.output);
  // Answers replace all the puzzles anyway.
  const bool keeps_puzzles = options.command != Command::solve;
  if (log.skipped() > 0 || (keeps_puzzles && log.passed_over())) {
    throw Failure(say(kWouldLoseRecords, options.language, {name}));
  }
  if (board_format_in(options.form)) throw Failure(say(kWouldLoseSource, options.language, {name}));
  if (log.stripped() > 0) throw Failure(say(kWouldLoseProgress, options.language, {name}));
}

}  // namespace

ExitStatus run_batches(const Options& options) {
  Pace pace(plan(options).cost(), options.threads);
  File input = open_input(options.input, options.language);
  Output output(options.output);
  const bool replaces_input = check_overwriting(input, output, options);

  Console console(options);
  if (output.is_terminal()) console.hide_progress();
  BatchLog log(options, console);
  process(pace, options, std::move(input), output, log, console);
  const ExitStatus status = log.conclude();
  if (status == ExitStatus::failed) return status;
  if (replaces_input) refuse_to_lose(log, options);
  if (options.command == Command::convert && log.stripped() > 0) {
    console.remark(kProgressLeftOut, {with_separators(log.stripped())});
  }
  if ((set_of(options.command) & kReshaping) != 0 && log.stripped() > 0) {
    console.remark(kGivensAlone, {with_separators(log.stripped())});
  }
  output.commit(replaces_input ? Durability::on_disk : Durability::cached);
  console.wrote(log.puzzles());
  return status;
}

}  // namespace sudoku::internal
