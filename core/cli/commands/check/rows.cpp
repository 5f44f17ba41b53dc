#include "jobs/check/rows.hpp"

#include <stdexcept>
#include <utility>

#include "cli/commands/check/check.hpp"
#include "cli/commands/check/submissions.hpp"
#include "cli/commands/input.hpp"
#include "cli/console.hpp"
#include "cli/failure.hpp"
#include "cli/picture/peek.hpp"
#include "cli/pipeline.hpp"
#include "cli/words/usage.hpp"

namespace sudoku::internal {
namespace {

constexpr Phrase kNoSubmission{"warning: no sudoku.txt in this folder, so it has no row",
                               "警告：这个文件夹里没有 sudoku.txt，表中没有它的行"};

struct Graded {
  std::size_t index = 0;
  CheckRow row{};
  /// Empty if the file could not be read.
  std::optional<Judgement> judgement{};
};

/// Every submission is held to the same bytes, though they came through a pipe.
std::string whole_of(File& file) {
  constexpr std::size_t kStep = std::size_t{1} << 20U;
  std::string bytes;
  for (std::size_t size = 0;;) {
    bytes.resize(size + kStep);
    const std::size_t more = file.read({&bytes[size], kStep});
    size += more;
    if (more > 0) continue;
    bytes.resize(size);
    return bytes;
  }
}

Graded grade(const Submission& submission, const CheckRun& run, std::string_view puzzles) {
  const Language language = run.options.language;
  const std::string name = submission.name == "-" ? "<stdin>" : submission.name;
  try {
    if (submission.problem) throw FileError(*submission.problem);
    File file = File::open_to_read(submission.name);
    CheckInputs inputs{peek(bytes_of(file))};
    if (run.puzzles) inputs.puzzles = peek(bytes_in(puzzles));
    Judgement judgement = check(run.request, inputs);
    CheckRow row = row_for(name, judgement, language);
    return {.row = std::move(row), .judgement = std::move(judgement)};
  } catch (const FileError& error) {
    return {.row = {.file = name, .first_fault = describe(error.problem, language)}};
  }
}

void protect_from_output(const std::vector<Submission>& submissions, const CheckRun& run) {
  const std::optional<FileId> victim = run.output.victim();
  if (!victim) return;
  for (const Submission& submission : submissions) {
    const bool is_piped = submission.name == "-";
    if ((is_piped ? File::open_to_read("-").id() : file_id_of(submission.name)) != victim) continue;
    throw UsageError(
        say(kWouldOverwriteInput, run.options.language, {printable(run.options.output)}));
  }
}

void tell_puzzle_faults(const Judgement& judgement, const CheckRun& run, Console& console) {
  const Language language = run.options.language;
  for (const Diagnostic& each : judgement.in_puzzles.kept()) {
    const std::string line = diagnostic_line(run.puzzles->name(), each, language);
    each.severity == Severity::error ? console.error(line) : console.note(line);
  }
}

}  // namespace

CheckOutcome report_rows(CheckRun& run, const std::vector<std::string>& names) {
  const Options& options = run.options;
  const Submissions submissions = find_submissions(names);
  protect_from_output(submissions.found, run);
  const std::string puzzles = run.puzzles ? whole_of(*run.puzzles) : std::string();

  Console console(options);
  if (run.output.is_terminal()) console.hide_progress();
  CheckOutcome outcome;
  bool has_seen_puzzles = false;
  std::vector<Graded> slots(2 * options.threads);
  std::size_t taken = 0;
  std::size_t delivered = 0;
  const auto take = [&](Slot slot) {
    slots[slot].index = taken++;
    return taken == submissions.found.size() ? Taken::last : Taken::more;
  };
  const auto work = [&](Slot slot) {
    slots[slot] = grade(submissions.found[slots[slot].index], run, puzzles);
  };
  const auto deliver = [&](Slot slot) {
    const std::optional<Judgement>& judgement = slots[slot].judgement;
    if (judgement && !std::exchange(has_seen_puzzles, true)) {
      tell_puzzle_faults(*judgement, run, console);
      outcome.in_puzzles = judgement->in_puzzles;
    }
    // A table of failures would blame the students.
    if (judgement && !judgement->is_reached()) {
      throw std::runtime_error(describe_broken_puzzles(judgement->in_puzzles, options.language));
    }
    run.output.write(write_row(slots[slot].row, run.style, delivered++ == 0));
    outcome.passed &= slots[slot].row.passed;
    console.progress(
        delivered, static_cast<double>(delivered) / static_cast<double>(submissions.found.size()));
  };
  run_in_order({take, work, deliver}, options.threads, slots.size());
  for (const std::string& folder : submissions.folders_without) {
    console.note(position_prefix(folder, 0) + say(kNoSubmission, options.language));
  }
  return outcome;
}

}  // namespace sudoku::internal
