#include <optional>
#include <stdexcept>
#include <string>
#include <utility>
#include <vector>

#include "cli/commands/check/submissions.hpp"
#include "cli/commands/commands.hpp"
#include "cli/commands/input.hpp"
#include "cli/console.hpp"
#include "cli/failure.hpp"
#include "cli/picture/peek.hpp"
#include "cli/pipeline.hpp"
#include "cli/read_ahead.hpp"
#include "cli/system/process.hpp"
#include "cli/words/usage.hpp"
#include "jobs/forms/checking.hpp"
#include "jobs/forms/form_reader.hpp"

namespace sudoku::internal {
namespace {

/// What `--check` needs, whether of one file or of a class.
struct CheckRun {
  const Options& options;
  CheckRequest request;
  OutputStyle style;
  ClassOnDisk found;
  std::optional<File> puzzles;
  Output output;
};

struct CheckOutcome {
  bool passed = true;
  Findings in_puzzles{Subject::puzzle};
};

/// Writes every fault of one file.
CheckOutcome report_faults(CheckRun& run) {
  constexpr std::uint64_t kWorthAThread = std::uint64_t{1} << 20U;  // bytes
  const Options& options = run.options;
  File answers = open_input(run.found.files[0].name, options.language);
  check_overwriting(answers, run.output, options);
  Console console(options);
  CheckInputs inputs{peek(bytes_of(answers))};
  inputs.student_id = run.found.submissions[0].student_id;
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

Graded grade(std::size_t index, const CheckRun& run, std::string_view puzzles) {
  const Language language = run.options.language;
  const Submission& submission = run.found.submissions[index];
  const auto& [path, problem] = run.found.files[index];
  const std::string name = path == "-" ? "<stdin>" : path;
  if (submission.is_missing) return {.row = row_for_missing(name, language)};
  try {
    if (problem) throw FileError(*problem);
    File file = File::open_to_read(path);
    CheckInputs inputs{.answers = peek(bytes_of(file)), .student_id = submission.student_id};
    if (run.puzzles) inputs.puzzles = peek(bytes_in(puzzles));
    Judgement judgement = check(run.request, inputs);
    CheckRow row = row_for(name, judgement, language);
    return {.row = std::move(row), .judgement = std::move(judgement)};
  } catch (const FileError& error) {
    return {.row = {.file = name, .first_fault = describe(error.problem, language)}};
  }
}

void protect_from_output(const CheckRun& run) {
  const std::optional<FileId> victim = run.output.victim();
  if (!victim) return;
  for (const SubmittedFile& file : run.found.files) {
    if ((file.name == "-" ? File::open_to_read("-").id() : file_id_of(file.name)) != victim)
      continue;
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

/// Writes a row for each submission.
CheckOutcome report_rows(CheckRun& run) {
  const Options& options = run.options;
  protect_from_output(run);
  const std::string puzzles = run.puzzles ? whole_of(*run.puzzles) : std::string();
  const std::size_t total = run.found.files.size();

  Console console(options);
  CheckOutcome outcome;
  bool has_seen_puzzles = false;
  std::vector<CheckRow> rows;
  std::vector<std::string> without_id;
  std::vector<Graded> slots(2 * options.threads);
  std::size_t taken = 0;
  const auto take = [&](Slot slot) {
    slots[slot].index = taken++;
    return taken == total ? Taken::last : Taken::more;
  };
  const auto work = [&](Slot slot) { slots[slot] = grade(slots[slot].index, run, puzzles); };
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
    const CheckRow& row = rows.emplace_back(std::move(slots[slot].row));
    outcome.passed &= row.passed;
    if (judgement && judgement->lacks_student_id()) without_id.push_back(row.file);
    console.progress(rows.size(), static_cast<double>(rows.size()) / static_cast<double>(total));
  };
  run_in_order({take, work, deliver}, options.threads, slots.size());
  console.erase_progress();

  name_copies(rows);
  // A stream has a victim if the shell sends it to a file.
  const bool is_saved = !run.output.is_stream() || run.output.victim();
  run.output.write(write_table(rows, run.style, is_saved ? TableUse::saved : TableUse::piped));
  if (!without_id.empty()) {
    console.note(say(kWarningPrefix, options.language) +
                 describe_missing_ids(without_id.size(), without_id[0], options.language));
  }
  return outcome;
}

std::vector<std::string> names_to_check(const Options& options) {
  std::vector<std::string> names = expand_wildcards(options.input);
  for (const std::string& stray : options.arguments.strays) {
    for (std::string& name : expand_wildcards(stray)) names.push_back(std::move(name));
  }
  return names;
}

}  // namespace

ExitStatus run_check(const Options& options) {
  const CheckRequest request = accept(plan_check(options.form), options);
  FormReader fields(options.form);
  const OutputStyle style = accept(fields.conclude(fields.style()), options);
  ClassOnDisk found = find_class(names_to_check(options));
  if (const auto problem = validate(request, found.submissions)) refuse(*problem, options);
  const bool wants_rows = found.files.size() > 1 || found.has_folder || fields.has(Field::format);
  const auto puzzles = options.arguments.value_of("--puzzles");
  CheckRun run{options,
               request,
               style,
               std::move(found),
               puzzles ? std::optional(open_input(*puzzles, options.language)) : std::nullopt,
               Output(options.output)};
  if (run.puzzles) check_overwriting(*run.puzzles, run.output, options);

  const CheckOutcome outcome = wants_rows ? report_rows(run) : report_faults(run);
  run.output.commit();
  if (outcome.in_puzzles.errors() == 0) {
    return outcome.passed ? ExitStatus::done : ExitStatus::faults;
  }
  Console(options).error(position_prefix(*puzzles, 0) +
                         describe_broken_puzzles(outcome.in_puzzles, options.language));
  return ExitStatus::failed;
}

}  // namespace sudoku::internal
