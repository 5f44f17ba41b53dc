#include <vector>

#include "cli/commands/commands.hpp"
#include "cli/commands/input.hpp"
#include "cli/console.hpp"
#include "jobs/batch_job.hpp"
#include "jobs/check/checker.hpp"
#include "jobs/form_reader.hpp"

namespace sudoku::internal {
namespace {

constexpr std::size_t kReadSize = std::size_t{128} << 10U;
constexpr std::uint64_t kMostFindingsOfAKind = 100;

/// The findings are this command's output, so they do not go to standard error.
class CheckReport {
 public:
  CheckReport(const Options& options, Newline newline, Output& output)
      : options_(options), newline_(newline), output_(output) {}

  void add(std::vector<Diagnostic>& diagnostics, const std::string& file) {
    for (const Diagnostic& diagnostic : diagnostics) {
      const bool is_wanted = diagnostic.severity == Severity::error || !options_.quiet;
      if (is_wanted && cap_.admit(diagnostic)) {
        write_line(diagnostic_line(file, diagnostic, options_.language));
      }
    }
    diagnostics.clear();
  }

  void conclude(const CheckSummary& summary) {
    if (cap_.hidden() > 0) write_line(cap_.describe_hidden(options_.language));
    write_line(describe(summary, options_.language));
  }

 private:
  void write_line(std::string line) { output_.write(line.append(text_of(newline_))); }

  const Options& options_;
  Newline newline_;
  Output& output_;
  DiagnosticCap cap_{kMostFindingsOfAKind};
};

}  // namespace

ExitStatus run_check(const Options& options) {
  Checker checker(accept(plan_check(options.form, options.puzzles.has_value()), options));
  FormReader fields(options.form);
  const OutputStyle style = accept(fields.conclude(fields.style()), options);
  File answers = open_input(options.input, options.language);
  std::optional<File> puzzles;
  if (options.puzzles) puzzles.emplace(open_input(*options.puzzles, options.language));
  Output output(options.output);
  check_overwriting(answers, output, options);
  if (puzzles) check_overwriting(*puzzles, output, options);

  Console console(options);
  CheckReport report(options, style.newline, output);
  Findings findings;
  std::vector<char> bytes(kReadSize);
  while (checker.wants() != CheckInput::none) {
    const std::size_t size =
        (checker.wants() == CheckInput::answers ? answers : *puzzles).read(bytes);
    if (size == 0) {
      checker.end_input(findings);
    } else {
      checker.feed({bytes.data(), size}, findings);
    }
    if (!findings.answers.empty() || !findings.puzzles.empty()) console.erase_progress();
    if (puzzles) report.add(findings.puzzles, puzzles->name());
    report.add(findings.answers, answers.name());
    console.progress(checker.summary().grids, std::nullopt);
  }
  console.erase_progress();
  report.conclude(checker.summary());
  output.commit();
  return checker.summary().passed() ? ExitStatus::done : ExitStatus::faults;
}

}  // namespace sudoku::internal
