#include "cli/commands/check/check.hpp"
#include "cli/commands/input.hpp"
#include "cli/console.hpp"
#include "cli/picture/peek.hpp"
#include "cli/read_ahead.hpp"

namespace sudoku::internal {

CheckOutcome report_faults(CheckRun& run) {
  constexpr std::uint64_t kWorthAThread = std::uint64_t{1} << 20U;  // bytes
  const Options& options = run.options;
  File answers = open_input(options.input, options.language);
  check_overwriting(answers, run.output, options);
  Console console(options);
  CheckInputs inputs{peek(bytes_of(answers))};
  if (run.puzzles) inputs.puzzles = peek(bytes_of(*run.puzzles));
  inputs.on_grids = [&](std::uint64_t grids) { console.progress(grids, std::nullopt); };
  if (options.threads > 1 && answers.size() > kWorthAThread) inputs.relay_answers = read_ahead;
  const Judgement judgement = check(run.request, inputs);
  console.erase_progress();

  // The findings are this command's output, so they do not go to standard error.
  const auto write_line = [&](std::string line) {
    run.output.write_message(line.append(text_of(run.style.newline)));
  };
  const Severity least = options.quiet ? Severity::error : Severity::note;
  const auto write_findings = [&](const Findings& findings, const std::string& file) {
    for (const Diagnostic& each : findings.kept()) {
      if (each.severity <= least) write_line(diagnostic_line(file, each, options.language));
    }
  };
  if (run.puzzles) write_findings(judgement.in_puzzles, run.puzzles->name());
  write_findings(judgement.in_answers, answers.name());
  const std::uint64_t hidden =
      judgement.in_puzzles.hidden(least) + judgement.in_answers.hidden(least);
  if (hidden > 0) write_line(describe_hidden(hidden, options.language));
  write_line(describe(judgement, options.language));
  return {judgement.passed(), judgement.in_puzzles};
}

}  // namespace sudoku::internal
