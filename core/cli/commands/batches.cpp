#include <chrono>
#include <utility>
#include <vector>

#include "cli/commands/batch_log.hpp"
#include "cli/commands/commands.hpp"
#include "cli/commands/input.hpp"
#include "cli/pace.hpp"
#include "cli/picture/peek.hpp"
#include "cli/pipeline.hpp"
#include "cli/words/usage.hpp"
#include "jobs/reading.hpp"

namespace sudoku::internal {
namespace {

struct Work {
  std::optional<FileJob> job;
  Batch batch;
  std::vector<std::uint64_t> gaps;
  bool opens_file = false;
  std::optional<double> fraction;
  BatchOutput output;
};

FileJob plan(const Options& options) {
  return accept(FileJob::plan(*task_of(options.command), options.form, options.language), options);
}

// Closes the input, as Windows cannot replace an open file.
void process(Pace& pace, const Options& options, File input, Output& output, BatchLog& log,
             Console& console) {
  const std::uint64_t size = input.size().value_or(0);
  const bool keeps_places = options.arguments.has("--keep-places");
  Peeked peeked = peek(bytes_of(input));
  if (peeked.picture && input.id() && input.id() == output.victim()) {
    throw UsageError(say(kWouldOverwriteInput, options.language, {printable(options.output)}));
  }
  PuzzleSource source(std::move(peeked.text), options.keep_going ? AtFault::go_on : AtFault::stop,
                      [&](int patience) { return size == 0 && input.has_paused(patience); });
  std::vector<Work> slots(pace.slots());
  std::uint64_t taken = 0;

  const auto take = [&](Slot slot) {
    Work& next = slots[slot];
    if (peeked.picture) {
      next.batch = *peeked.picture;
    } else {
      source.take(pace.batch_size(), next.batch);
    }
    if (keeps_places) next.gaps = faulty_numbers(next.batch);
    next.opens_file = taken == 0;
    if (size > 0) {
      next.fraction = static_cast<double>(source.bytes_dealt()) / static_cast<double>(size);
    }
    taken += next.batch.grids.size() + next.gaps.size();
    return peeked.picture || source.exhausted() ? Taken::last : Taken::more;
  };
  const auto work = [&](Slot slot) {
    Work& mine = slots[slot];
    if (!mine.job) mine.job = plan(options);
    const auto start = std::chrono::steady_clock::now();
    mine.job->run(mine.batch, {mine.opens_file, mine.gaps}, mine.output, options.kernel);
    pace.record(mine.batch.grids.size(), std::chrono::steady_clock::now() - start);
  };
  const auto deliver = [&](Slot slot) {
    const Work& done = slots[slot];
    output.write(done.output.text.view());
    log.add(done.batch, done.output);
    console.progress(log.puzzles(), done.fraction);
  };
  run_in_order({take, work, deliver}, pace.threads(), slots.size());
}

// The input is the only copy of what the output leaves out.
void refuse_to_lose(const BatchLog& log, const Options& options) {
  const std::string name = printable(options.output);
  if (log.skipped() > 0) throw Failure(say(kWouldLoseRecords, options.language, {name}));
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
  output.commit(replaces_input ? Durability::on_disk : Durability::cached);
  console.wrote(log.puzzles());
  return status;
}

}  // namespace sudoku::internal
