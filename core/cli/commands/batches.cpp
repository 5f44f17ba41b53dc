#include <chrono>
#include <utility>
#include <vector>

#include "cli/commands/batch_log.hpp"
#include "cli/commands/commands.hpp"
#include "cli/commands/input.hpp"
#include "cli/pace.hpp"
#include "cli/pipeline.hpp"
#include "cli/puzzle_source.hpp"
#include "text/wording/requests.hpp"
#include "text/wording/usage.hpp"

namespace sudoku::internal {
namespace {

struct Work {
  Batch batch;
  bool opens_file = false;
  std::optional<double> fraction;
  BatchResult result;
};

Task task_of(Command command) {
  switch (command) {
    case Command::count: return Task::count;
    case Command::rate: return Task::rate;
    case Command::explain: return Task::explain;
    case Command::convert: return Task::convert;
    default: return Task::solve;
  }
}

// Closes the input, as Windows cannot replace an open file.
void process(const BatchJob& job, const Options& options, File input, Output& output, BatchLog& log,
             Console& console) {
  PuzzleSource source(std::move(input), options.keep_going);
  Pace pace(job, options.threads);
  std::vector<Work> slots(pace.slots());
  std::uint64_t taken = 0;

  const auto take = [&](Slot slot) {
    Work& next = slots[slot];
    source.take(pace.batch_size(), next.batch);
    next.opens_file = taken == 0;
    next.fraction = source.fraction();
    taken += next.batch.grids.size();
    return source.exhausted() ? Taken::last : Taken::more;
  };
  const auto work = [&](Slot slot) {
    Work& mine = slots[slot];
    const auto start = std::chrono::steady_clock::now();
    run_batch(job, mine.batch, mine.opens_file, mine.result, options.kernel);
    pace.record(mine.batch.grids.size(), std::chrono::steady_clock::now() - start);
  };
  const auto deliver = [&](Slot slot) {
    const Work& done = slots[slot];
    output.write(done.result.text.view());
    log.add(done.batch, done.result);
    console.progress(log.puzzles(), done.fraction);
  };
  run_in_order({take, work, deliver}, pace.threads(), slots.size());
}

}  // namespace

ExitStatus run_batches(const Options& options) {
  const BatchJob job =
      accept(plan_batches(task_of(options.command), options.form, options.language), options);
  File input = open_input(options.input, options.language);
  Output output(options.output);
  const bool replaces_input = check_overwriting(input, output, options);

  Console console(options);
  if (output.is_terminal()) console.hide_progress();
  BatchLog log(options, console);
  process(job, options, std::move(input), output, log, console);
  const ExitStatus status = log.conclude();
  if (status == ExitStatus::failed) return status;
  if (replaces_input && log.skipped() > 0) {
    throw Failure(say(kWouldLoseRecords, options.language, {printable(options.output)}));
  }
  output.commit(replaces_input ? Durability::on_disk : Durability::cached);
  console.wrote(log.puzzles());
  return status;
}

}  // namespace sudoku::internal
