#include "cli/commands/check/check.hpp"

#include "cli/commands/check/submissions.hpp"
#include "cli/commands/commands.hpp"
#include "cli/commands/input.hpp"
#include "cli/console.hpp"
#include "jobs/forms/checking.hpp"
#include "jobs/forms/form_reader.hpp"

namespace sudoku::internal {

ExitStatus run_check(const Options& options) {
  const CheckRequest request = accept(plan_check(options.form), options);
  FormReader fields(options.form);
  const OutputStyle style = accept(fields.conclude(fields.style()), options);
  const auto puzzles = options.arguments.value_of("--puzzles");
  CheckRun run{options, request, style,
               puzzles ? std::optional(open_input(*puzzles, options.language)) : std::nullopt,
               Output(options.output)};
  if (run.puzzles) check_overwriting(*run.puzzles, run.output, options);

  std::vector<std::string> names = options.arguments.strays;
  names.insert(names.begin(), options.input);
  const bool wants_rows = names.size() > 1 || fields.has(Field::format) || is_folder(options.input);
  const CheckOutcome outcome = wants_rows ? report_rows(run, names) : report_faults(run);
  run.output.commit();
  if (outcome.in_puzzles.errors() == 0) {
    return outcome.passed ? ExitStatus::done : ExitStatus::faults;
  }
  Console(options).error(position_prefix(*puzzles, 0) +
                         describe_broken_puzzles(outcome.in_puzzles, options.language));
  return ExitStatus::failed;
}

}  // namespace sudoku::internal
