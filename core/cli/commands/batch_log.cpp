#include "cli/commands/batch_log.hpp"

#include "cli/words/data_set.hpp"
#include "cli/words/usage.hpp"
#include "jobs/report.hpp"
#include "jobs/words.hpp"

namespace sudoku::internal {
namespace {

constexpr std::uint64_t kMostUnsolvableNamed = 100;

}  // namespace

void BatchLog::add(const Batch& batch, const BatchOutput& output) {
  if (tally_.puzzles == 0 && !batch.grids.empty()) {
    first_puzzle_ = Puzzles(batch)[0];
    first_line_ = batch.lines.front();
  }
  tally_ += output.tally;
  auto puzzle = output.unsolvable.begin();
  for (const Diagnostic& diagnostic : batch.diagnostics) {
    const auto comes_first = [&] {
      return diagnostic.puzzle == 0 || puzzle->number < diagnostic.puzzle;
    };
    while (puzzle != output.unsolvable.end() && comes_first()) report(*puzzle++);
    report(diagnostic);
  }
  while (puzzle != output.unsolvable.end()) report(*puzzle++);
}

ExitStatus BatchLog::conclude() {
  if (cap_.hidden() > 0) console_.note("sudoku: " + cap_.describe_hidden(options_.language));
  if (is_refused_) return ExitStatus::failed;
  if (skipped_ > 0 && !options_.keep_going) {
    console_.remark(kKeepGoingHint);
    return ExitStatus::failed;
  }
  if (tally_.puzzles == 0) throw Failure(say(kNothingReadable, options_.language));
  if (tally_.puzzles == 1) comment_on_lone_puzzle();
  sum_up();
  const std::uint64_t unchanged =
      options_.command == Command::minimal ? tally_.puzzles - tally_.one : 0;
  if (unchanged > 0) {
    console_.complain(kLeftUnchanged,
                      {with_separators(unchanged), with_separators(tally_.puzzles)});
  }
  return skipped_ + unsolvable_ + unchanged > 0 ? ExitStatus::faults : ExitStatus::done;
}

void BatchLog::report(const Diagnostic& diagnostic) {
  const bool is_error = diagnostic.severity == Severity::error;
  if (is_error) ++skipped_;
  if (is_fatal(diagnostic.code)) is_refused_ = true;
  if (diagnostic.code == DiagnosticCode::passed_over) passed_over_ = true;
  if (!cap_.admit(diagnostic)) return;
  const std::string line = diagnostic_line(options_.input, diagnostic, options_.language);
  if (is_error) {
    console_.error(line);
  } else {
    console_.note(line);
  }
}

// The other commands have the verdict in their output.
void BatchLog::report(const Unsolvable& puzzle) {
  if (options_.command != Command::solve || ++unsolvable_ > kMostUnsolvableNamed) return;
  console_.error(position_prefix(options_.input, puzzle.line) +
                 describe(puzzle, options_.language));
}

// Someone who gives a single puzzle wants to know more, and it costs a large file nothing.
void BatchLog::comment_on_lone_puzzle() {
  constexpr Commands kTerse = set_of(Command::solve, Command::count, Command::rate);
  const bool is_plainly_proper = tally_.one == 1;
  if (options_.quiet || (set_of(options_.command) & kTerse) == 0 || is_plainly_proper) return;
  const Language language = options_.language;
  const std::string prefix =
      position_prefix(options_.input, first_line_) + say(kNotePrefix, language);
  const Report report = report_on(first_puzzle_);
  if (report.verdict.outcome == Outcome::several && options_.command == Command::solve) {
    console_.note(prefix + say(kOneOfMany, language, {describe(report.verdict, language)}));
  }
  if (report.verdict.outcome == Outcome::clash && options_.command != Command::solve) {
    console_.note(prefix + describe(report.verdict, language));
  }
  for (const std::string& sentence : describe_details(first_puzzle_, report, language)) {
    console_.note(prefix + sentence);
  }
}

void BatchLog::sum_up() {
  if (skipped_ > 0) console_.complain(kSkipped, {with_separators(skipped_)});
  if (tally_.puzzles == 1) return;
  const std::string total = with_separators(tally_.puzzles);
  if (unsolvable_ > 0) console_.complain(kLeftUnsolved, {with_separators(unsolvable_), total});
  const bool rates = options_.command == Command::rate || options_.command == Command::explain;
  if (rates && tally_.one < tally_.puzzles) {
    console_.remark(kLeftUnrated, {with_separators(tally_.puzzles - tally_.one), total});
  }
}

}  // namespace sudoku::internal
