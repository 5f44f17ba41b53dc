#include <optional>
#include <utility>
#include <vector>

#include "cli/commands/batch_log.hpp"
#include "cli/commands/batch_loop.hpp"
#include "cli/commands/commands.hpp"
#include "cli/commands/input.hpp"
#include "cli/words/data_set.hpp"
#include "cli/words/usage.hpp"
#include "jobs/files/sieve.hpp"
#include "jobs/forms/form_reader.hpp"

namespace sudoku::internal {
namespace {

struct Pass {
  ExitStatus status = ExitStatus::done;
  std::uint64_t puzzles = 0;
  std::uint64_t stripped = 0;
};

/// Finds the kinds of a file's puzzles on every thread, and hands them to `use` in order.
Pass pass_over(File input, const Output& output, const SieveRequest& request,
               const Options& options, Console& console,
               const std::function<void(BatchWork&, const Kinds&)>& use) {
  Pace pace(Cost::quick, options.threads);
  std::vector<Kinds> kinds(pace.slots());
  BatchLog log(options, console);
  const auto work = [&](BatchWork& mine) {
    kinds[mine.slot] = find_kinds(request, mine.batch, options.kernel);
    mine.output.tally = {.puzzles = mine.batch.grids.size()};
  };
  const auto deliver = [&](BatchWork& mine) {
    use(mine, kinds[mine.slot]);
    log.add(mine.batch, mine.output);
    console.progress(log.puzzles(), mine.fraction);
  };
  run_through(std::move(input), output, {work, deliver}, pace, options);
  return {log.conclude(), log.puzzles(), log.stripped()};
}

// Even --convert must not replace its input here: the dropped puzzles would be lost.
File open_apart_from(const Output& output, const std::string& name, const Options& options) {
  File input = open_input(name, options.language);
  if (input.id() && input.id() == output.victim()) {
    throw UsageError(say(kWouldOverwriteInput, options.language, {printable(options.output)}));
  }
  return input;
}

void sum_up(const SieveTally& tally, const Pass& pass, const Options& options, Console& console) {
  const auto tell = [&](const Phrase& phrase, std::uint64_t count, const std::string& more = {}) {
    if (count > 0) console.remark(phrase, {with_separators(count), more});
  };
  tell(kComparedByGivens, tally.improper);
  tell(kNotCompared, tally.not_compared);
  tell(kProgressLeftOut, pass.stripped);
  tell(kDroppedBanned, tally.banned,
       printable(options.arguments.value_of("--without").value_or("")));
  tell(kDroppedRepeated, tally.repeated);
  console.remark(kKept, {with_separators(tally.kept), with_separators(pass.puzzles)});
}

}  // namespace

ExitStatus run_sift(const Options& options) {
  const SieveRequest request{options.arguments.has("--distinct"),
                             options.arguments.has("--by-solution")};
  FormReader fields(options.form);
  const OutputStyle style = fields.style();
  Sieve sieve(request, accept(fields.conclude(style), options));
  Output output(options.output);
  File input = open_apart_from(output, options.input, options);
  Console console(options);
  if (output.is_terminal()) console.hide_progress();

  Pass banning;
  if (const std::optional<std::string> name = options.arguments.value_of("--without")) {
    Options other = options;
    other.input = *name;
    banning = pass_over(open_apart_from(output, *name, options), output, request, other, console,
                        [&](BatchWork&, const Kinds& kinds) { sieve.ban(kinds); });
    if (banning.status == ExitStatus::failed) return banning.status;
  }
  const auto sift = [&](BatchWork& mine, const Kinds& kinds) {
    sieve.sift(mine.batch, kinds, mine.output);
    output.write(mine.output.text.view());
  };
  const Pass pass = pass_over(std::move(input), output, request, options, console, sift);
  if (pass.status == ExitStatus::failed) return pass.status;
  sum_up(sieve.tally(), pass, options, console);
  output.commit();
  console.wrote(sieve.tally().kept);
  return pass.status == ExitStatus::done ? banning.status : pass.status;
}

}  // namespace sudoku::internal
