#include <algorithm>
#include <random>
#include <vector>

#include "cli/commands/commands.hpp"
#include "cli/console.hpp"
#include "cli/output.hpp"
#include "cli/pipeline.hpp"
#include "jobs/generate_job.hpp"
#include "text/wording/requests.hpp"
#include "text/wording/usage.hpp"

namespace sudoku::internal {
namespace {

// No disk takes grids faster than this many threads make them, and each costs memory.
constexpr std::size_t kMostGridThreads = 24;
constexpr std::size_t kMostPuzzleThreads = 64;

std::uint64_t fresh_seed() {
  std::random_device device;
  return (std::uint64_t{device()} << 32U) | device();
}

GenerateJob plan(const Options& options) {
  const auto plan_with = options.command == Command::grids ? plan_grids : plan_puzzles;
  GenerateSettings settings{options.form[Field::seed] ? 0 : fresh_seed(), options.no_limit,
                            options.solutions.has_value()};
  const Checked<GenerateJob> checked = plan_with(options.form, settings);
  settings.no_limit = true;
  if (checked.problem && !plan_with(options.form, settings).problem) {
    const std::string cause = describe(*checked.problem, options.language);
    refuse({Field::count, kLimitCanBeLifted, {cause}}, options);
  }
  return accept(checked, options);
}

void write_chunks(const GenerateJob& job, const Options& options, Output& output,
                  std::optional<Output>& key, Console& console) {
  struct Work {
    std::uint64_t index = 0;
    GeneratedChunk chunk;
  };
  const bool grids = options.command == Command::grids;
  const std::size_t threads =
      std::min(options.threads, grids ? kMostGridThreads : kMostPuzzleThreads);
  std::vector<Work> slots(threads * (grids ? 2 : 4) + 2);
  const std::uint64_t chunks = chunk_count(job);
  std::uint64_t taken = 0;
  std::uint64_t done = 0;

  const auto take = [&](Slot slot) {
    slots[slot].index = taken++;
    return taken == chunks ? Taken::last : Taken::more;
  };
  const auto work = [&](Slot slot) {
    make_chunk(job, slots[slot].index, slots[slot].chunk, options.kernel);
  };
  const auto deliver = [&](Slot slot) {
    const GeneratedChunk& chunk = slots[slot].chunk;
    output.write(chunk.text.view());
    if (key) key->write(chunk.key.view());
    if (chunk.problem) throw Failure(describe(*chunk.problem, options.language));
    done += chunk.grids.size();
    console.progress(done, static_cast<double>(done) / static_cast<double>(job.count));
  };
  run_in_order({take, work, deliver}, threads, slots.size());
}

}  // namespace

ExitStatus run_generate(const Options& options) {
  const GenerateJob job = plan(options);
  Output output(options.output);
  output.expect(output_size(job));
  std::optional<Output> key;
  if (options.solutions && key.emplace(*options.solutions).collides_with(output)) {
    throw UsageError(say(kSameOutputs, options.language, {printable(*options.solutions)}));
  }

  Console console(options);
  if (output.is_terminal() || (key && key->is_terminal())) console.hide_progress();
  if (seed_of(job) && !options.form[Field::seed]) {
    console.remark(kSeedUsed, {std::to_string(*seed_of(job))});
  }
  write_chunks(job, options, output, key, console);
  if (key) key->commit();
  output.commit();
  console.wrote(job.count);
  return ExitStatus::done;
}

}  // namespace sudoku::internal
