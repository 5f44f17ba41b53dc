#include "cli/commands/commands.hpp"
#include "cli/commands/input.hpp"
#include "cli/console.hpp"
#include "jobs/forms/checking.hpp"
#include "jobs/forms/form_reader.hpp"

namespace sudoku::internal {

ExitStatus run_check(const Options& options) {
  const CheckOptions request = accept(plan_check(options.form), options);
  FormReader fields(options.form);
  const OutputStyle style = accept(fields.conclude(fields.style()), options);
  File answers = open_input(options.input, options.language);
  std::optional<File> puzzles;
  if (const auto name = options.arguments.value_of("--puzzles")) {
    puzzles.emplace(open_input(*name, options.language));
  }
  Output output(options.output);
  check_overwriting(answers, output, options);
  if (puzzles) check_overwriting(*puzzles, output, options);

  Console console(options);
  const Judgement judgement =
      check(request, {bytes_of(answers), puzzles ? bytes_of(*puzzles) : ByteSource{},
                      [&](std::uint64_t grids) { console.progress(grids, std::nullopt); }});
  console.erase_progress();

  // The findings are this command's output, so they do not go to standard error.
  const auto write_line = [&](std::string line) {
    output.write(line.append(text_of(style.newline)));
  };
  const Severity least = options.quiet ? Severity::error : Severity::note;
  const auto write_findings = [&](const Findings& findings, const std::string& file) {
    for (const Diagnostic& each : findings.kept()) {
      if (each.severity <= least) write_line(diagnostic_line(file, each, options.language));
    }
  };
  if (puzzles) write_findings(judgement.in_puzzles, puzzles->name());
  write_findings(judgement.in_answers, answers.name());
  const std::uint64_t hidden =
      judgement.in_puzzles.hidden(least) + judgement.in_answers.hidden(least);
  if (hidden > 0) write_line(describe_hidden(hidden, options.language));
  write_line(describe(judgement, options.language));
  output.commit();
  if (judgement.in_puzzles.errors() > 0) {
    console.error("sudoku: " + describe_broken_puzzles(judgement.in_puzzles, options.language));
    return ExitStatus::failed;
  }
  return judgement.passed() ? ExitStatus::done : ExitStatus::faults;
}

}  // namespace sudoku::internal
