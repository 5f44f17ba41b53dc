#include "cli/log.hpp"

#include <algorithm>

#include "cli/words/usage.hpp"
#include "jobs/command.hpp"

namespace sudoku::internal {

void Log::add(const Piece& piece) {
  const Batch& batch = piece.batch;
  if (summary_.tally.puzzles == 0 && !batch.grids.empty()) {
    if (const VariantRecord* const other = variant_at(batch, 0)) {
      summary_.lone_variant = other->position;
    } else {
      summary_.lone = Puzzles(batch)[0];
    }
    lone_line_ = batch.lines.front();
  }
  summary_.tally += piece.tally;
  if (summary_.tally.puzzles > 1) {
    summary_.lone.reset();
    summary_.lone_variant.reset();
  }
  auto puzzle = piece.improper.begin();
  for (const Diagnostic& diagnostic : batch.diagnostics) {
    const auto comes_first = [&] {
      return diagnostic.puzzle == 0 || puzzle->number < diagnostic.puzzle;
    };
    while (puzzle != piece.improper.end() && comes_first()) report(*puzzle++);
    report(diagnostic);
  }
  while (puzzle != piece.improper.end()) report(*puzzle++);
}

ExitStatus Log::conclude_reading() {
  if (cap_.hidden() > 0) console_.note("sudoku: " + cap_.describe_hidden(request_.language()));
  if (is_refused_) return ExitStatus::failed;
  if (skipped_ > 0 && !request_.has(kKeepGoing) && !request_.has(kKeepPlaces)) {
    console_.remark(kKeepGoingHint);
    return ExitStatus::failed;
  }
  if (summary_.tally.puzzles == 0) throw Failure(say(kNothingReadable, request_.language()));
  if (skipped_ > 0) console_.complain(kSkipped, {with_separators(skipped_)});
  return skipped_ + unsolvable_ > 0 ? ExitStatus::faults : ExitStatus::done;
}

ExitStatus Log::sum_up(bool was_stopped) {
  summary_.language = request_.language();
  summary_.wants_notes = !request_.has(kQuiet);
  if (job_.sum_up) job_.sum_up(summary_);
  const auto is_failure = [](const auto& line) { return line.kind == Summary::Kind::failure; };
  if (was_stopped && std::none_of(summary_.lines.begin(), summary_.lines.end(), is_failure))
    return ExitStatus::done;
  ExitStatus status = summary_.has_faults ? ExitStatus::faults : ExitStatus::done;
  for (const auto& [kind, text, is_placed] : summary_.lines) {
    using Kind = Summary::Kind;
    std::string line = is_placed ? text : "sudoku: " + text;
    if (kind == Kind::note)
      line = position_prefix(input_, lone_line_) + say(kNotePrefix, summary_.language) + text;
    kind >= Kind::fault ? console_.error(line) : console_.note(line);
    if (kind >= Kind::fault)
      status = std::max(status, kind == Kind::fault ? ExitStatus::faults : ExitStatus::failed);
  }
  return status;
}

void Log::report(const Diagnostic& diagnostic) {
  const bool is_error = diagnostic.severity == Severity::error;
  if (is_error) ++skipped_;
  if (is_fatal(diagnostic.code)) is_refused_ = true;
  if (!cap_.admit(diagnostic)) return;
  const std::string line = diagnostic_line(input_, diagnostic, request_.language());
  is_error ? console_.error(line) : console_.note(line);
}

void Log::report(const Improper& puzzle) {
  constexpr std::uint64_t kMostNamed = 100;
  if (!job_.faults_unsolvable || puzzle.outcome == Outcome::several || ++unsolvable_ > kMostNamed)
    return;
  console_.error(position_prefix(input_, puzzle.line) + describe(puzzle, request_.language()));
}

}  // namespace sudoku::internal
