#include <algorithm>
#include <random>
#include <vector>

#include "cli/commands/chunk_gate.hpp"
#include "cli/commands/commands.hpp"
#include "cli/console.hpp"
#include "cli/output.hpp"
#include "cli/pipeline.hpp"
#include "cli/words/usage.hpp"
#include "jobs/files/generate_job.hpp"
#include "jobs/words.hpp"

namespace sudoku::internal {
namespace {

// No disk takes grids faster than this many threads make them, and each costs memory.
constexpr std::size_t kMostGridThreads = 24;
constexpr std::size_t kMostPuzzleThreads = 64;

std::uint64_t fresh_seed() {
  std::random_device device;
  return (std::uint64_t{device()} << 32U) | device();
}

GenerateJob generation_of(const Options& options) {
  GenerateRequest request;
  request.product = options.command == Command::grids ? Product::grids : Product::puzzles;
  request.no_limit = options.arguments.has("--no-limit");
  if (!options.form[Field::seed]) request.seed = fresh_seed();
  const bool with_key = options.arguments.has("--solutions");
  const Checked<GenerateJob> checked = plan_generation(options.form, request, with_key);
  request.no_limit = true;
  if (checked.problem && !plan_generation(options.form, request, with_key).problem) {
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
    ChunkText text;
  };
  const bool grids = options.command == Command::grids;
  const std::size_t threads =
      std::min(options.threads, grids ? kMostGridThreads : kMostPuzzleThreads);
  std::vector<Work> slots(threads * (grids ? 2 : 4) + 2);
  const std::uint64_t chunks = chunk_count(job.request);
  std::uint64_t taken = 0;
  std::uint64_t done = 0;
  ChunkGate gate;

  const auto take = [&](Slot slot) {
    slots[slot].index = taken++;
    return taken == chunks ? Taken::last : Taken::more;
  };
  const auto work = [&](Slot slot) {
    Work& mine = slots[slot];
    gate.run(mine.index, [&](const KeepDigging& keep_digging) {
      make_chunk(job.request, mine.index, mine.chunk, options.kernel, keep_digging);
      return !mine.chunk.problem;
    });
    write_chunk(job, mine.index, mine.chunk, mine.text);
  };
  const auto deliver = [&](Slot slot) {
    const GeneratedChunk& chunk = slots[slot].chunk;
    output.write(slots[slot].text.records.view());
    if (key) key->write(slots[slot].text.key.view());
    if (chunk.problem) throw Failure(describe(*chunk.problem, options.language));
    done += chunk.grids.size();
    console.progress(done, static_cast<double>(done) / static_cast<double>(job.request.count));
  };
  run_in_order({take, work, deliver}, threads, slots.size());
}

}  // namespace

ExitStatus run_generate(const Options& options) {
  const GenerateJob job = generation_of(options);
  Output output(options.output);
  output.expect(output_size(job));
  std::optional<Output> key;
  const std::optional<std::string> key_name = options.arguments.value_of("--solutions");
  if (key_name && key.emplace(*key_name).collides_with(output)) {
    throw UsageError(say(kSameOutputs, options.language, {printable(*key_name)}));
  }

  Console console(options);
  if (output.is_terminal() || (key && key->is_terminal())) console.hide_progress();
  if (seed_of(job.request) && !options.form[Field::seed]) {
    console.remark(kSeedUsed, {std::to_string(*seed_of(job.request))});
  }
  write_chunks(job, options, output, key, console);
  key ? output.commit_with(*key) : output.commit();
  console.wrote(job.request.count);
  return ExitStatus::done;
}

}  // namespace sudoku::internal
