#include "cli/driver.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <random>

#include "cli/answers.hpp"
#include "cli/chunk_gate.hpp"
#include "cli/console.hpp"
#include "cli/inputs.hpp"
#include "cli/log.hpp"
#include "cli/output.hpp"
#include "cli/pace.hpp"
#include "cli/pipeline.hpp"
#include "cli/system/process.hpp"
#include "cli/words/usage.hpp"

namespace sudoku::internal {
namespace {

bool is_given(const Invocation& call, const Option& option) {
  return std::any_of(call.given.begin(), call.given.end(),
                     [&](const Given& each) { return each.name == option.name; });
}

/// With what the program chooses where the command line does not.
Request request_for(const Invocation& call, Language language) {
  const std::vector<const Option*> options = options_of(*call.command);
  std::vector<Given> given = call.given;
  const auto lacks = [&](const Option& option) {
    return std::count(options.begin(), options.end(), &option) > 0 && !is_given(call, option);
  };
  const auto add = [&](const Option& option, Value value) {
    given.push_back({std::string(option.name), std::move(value)});
  };
  // A wrong --lang then has its problem in the locale's language.
  given.insert(given.begin(), {std::string(kLang.name), static_cast<int>(language)});
#ifdef _WIN32
  if (lacks(kNewline)) add(kNewline, static_cast<int>(Newline::crlf));
#endif
  if (lacks(kThreads)) add(kThreads, std::min<std::uint64_t>(usable_cores(), kThreads.limits.most));
  if (lacks(kSeed)) {
    std::random_device device;
    add(kSeed, (std::uint64_t{device()} << 32U) | device());
  }
  // Whoever types a puzzle in place of a file wants to see its answer.
  const bool is_typed = call.command->topic == Topic::puzzles && is_typed_puzzle(call.inputs[0]);
  if (lacks(kOutput)) add(kOutput, call.command->writes_file && !is_typed ? "sudoku.txt" : "-");
  return {options, given, Caller::program};
}

void check_standard_input(const Invocation& call, const Request& request) {
  auto readers = std::count(call.inputs.begin(), call.inputs.end(), "-");
  for (const Option* option : call.command->options) {
    if (option->takes == Takes::input && request.text(*option) == "-") ++readers;
  }
  if (readers > 1) throw UsageError(say(kOneStandardInput, request.language()));
}

/// A piece has failed, which ends the run.
struct Stopped {
  Problem problem;
};

/// One run of a job, from its inputs to its outputs.
class Run {
 public:
  Run(const Job& job, const Request& request, InstructionSet kernel, Console& console)
      : job_(job),
        request_(request),
        kernel_(kernel),
        console_(console),
        output_(*request.text(kOutput)) {
    output_.expect(job.size);
    const std::optional<std::string> key = request.text(kSolutions);
    if (key && key_.emplace(*key).collides_with(output_)) {
      throw UsageError(say(kSameOutputs, request.language(), {printable(*key)}));
    }
    if (output_.is_terminal() || (key_ && key_->is_terminal())) console.hide_progress();
  }

  /// Whether the output goes to a file, if only by way of the shell.
  bool is_saved() const { return !output_.is_stream() || output_.victim(); }

  /// Call it for every input, before the run.
  void protect(std::optional<FileId> input) {
    if (!input || input != output_.victim()) return;
    if (output_.is_stream()) {
      throw UsageError(
          say(kWouldOverwriteInput, request_.language(), {printable(*request_.text(kOutput))}));
    }
    replaces_input_ = true;
  }

  /// Closes the file again, as Windows cannot replace an open one.
  void pass_over_file(const std::string& name, const Work& work, Log& log) {
    PuzzleFile file(name, request_, job_.keep);
    protect(file.id());
    pass([&](Piece& piece, std::size_t most) { return file.take(most, piece); }, work, log);
  }

  void pass_over_own_pieces(Log& log) {
    const auto take = [&](Piece& piece, std::size_t /*most*/) {
      const std::uint64_t taken = piece.index + 1;
      return Share{taken == job_.pieces,
                   static_cast<double>(taken) / static_cast<double>(job_.pieces)};
    };
    const Work gated = [&](Piece& piece) {
      gate_.run(piece.index, [&](const KeepDigging& keep_digging) {
        piece.keep_digging = keep_digging;
        job_.work(piece);
        return !piece.problem;
      });
    };
    pass(take, gated, log);
  }

  void conclude() {
    if (!job_.conclude) return;
    Piece last;
    job_.conclude(last);
    if (last.problem) throw Failure(describe(*last.problem, request_.language()));
    write(last);
  }

  void commit() {
    if (key_) return output_.commit_with(*key_);
    if (!replaces_input_) return output_.commit();
    const std::string kept = output_.commit_keeping_old();
    if (!kept.empty())
      console_.remark(kInputKept, {printable(*request_.text(kOutput)), printable(kept)});
  }

 private:
  void pass(const std::function<Share(Piece&, std::size_t most)>& take_share, const Work& work,
            Log& log) {
    Pace pace(job_.cost, static_cast<std::size_t>(request_.number(kThreads)));
    std::vector<Piece> pieces(pace.slots());
    std::vector<Share> shares(pace.slots());
    std::uint64_t taken = 0;
    std::atomic<std::uint64_t> due = 0;
    bool opens_file = true;

    const auto take = [&](Slot slot) {
      Piece& piece = pieces[slot];
      piece.index = taken++;
      piece.set = kernel_;
      piece.opens_file = opens_file;
      shares[slot] = take_share(piece, pace.batch_size());
      opens_file = opens_file && is_empty(job_, piece);
      return shares[slot].is_last ? Taken::last : Taken::more;
    };
    const auto work_slot = [&](Slot slot) {
      using Clock = std::chrono::steady_clock;
      Piece& piece = pieces[slot];
      if (console_.shows_status()) {
        // Nothing is delivered while the piece that is due is at work, so it may use the console.
        piece.on_long_count = [&](std::size_t k, std::uint64_t found) {
          if (piece.index != due) return true;
          console_.status(kCountingOne,
                          {std::to_string(piece.batch.numbers[k]), with_separators(found)});
          return true;
        };
      }
      const auto start = Clock::now();
      work_on(job_, work, piece);
      const bool is_too_large = job_.cost == Cost::bulky && piece.rest;
      pace.record(piece.batch.grids.size(),
                  is_too_large ? Clock::duration::max() : Clock::now() - start);
    };
    const auto deliver = [&](Slot slot) {
      finish(pieces[slot], [&](Piece& piece) {
        if (&work != &job_.prepare) write(piece);
        if (piece.problem) throw Stopped{*piece.problem};
        console_.progress(log.done() + std::max(piece.tally.puzzles, piece.tally.written),
                          piece.rest ? std::nullopt : shares[slot].fraction);
        return true;
      });
      log.add(pieces[slot]);
      ++due;
    };
    run_in_order({take, work_slot, deliver}, pace.threads(), pace.slots());
  }

  void write(const Piece& piece) {
    if (output_.is_terminal()) console_.erase_progress();
    const bool is_chinese_table = job_.style.format == Format::csv && job_.layout.has_sentences &&
                                  request_.language() == Language::chinese;
    if (piece.index == 0 && is_chinese_table && is_saved()) output_.write(kByteOrderMark);
    job_.writes_messages ? output_.write_message(piece.out.text())
                         : output_.write(piece.out.text());
    if (key_) key_->write(piece.key.text());
  }

  const Job& job_;
  const Request& request_;
  InstructionSet kernel_;
  Console& console_;
  Output output_;
  std::optional<Output> key_;
  ChunkGate gate_;
  bool replaces_input_ = false;
};

}  // namespace

ExitStatus run_command(const Invocation& call, Language language, InstructionSet kernel) {
  const Command& command = *call.command;
  Request request = request_for(call, language);
  check_standard_input(call, request);
  Console console(language, request.has(kQuiet));
  std::optional<AnswerFiles> answers;
  if (command.topic == Topic::answers && !request.problem()) {
    request.answers = &answers.emplace(call.inputs, request, console);
  }
  const Job job = request.problem() ? Job{} : plan(command, request);
  if (request.problem()) throw UsageError(describe(*request.problem(), language));

  Run run(job, request, kernel, console);
  if (answers) {
    answers->is_saved = run.is_saved();
    for (const std::optional<FileId>& id : answers->ids()) run.protect(id);
  }
  if (job.seed && !is_given(call, kSeed)) console.remark(kSeedUsed, {std::to_string(*job.seed)});
  ExitStatus status = ExitStatus::done;
  if (job.first_input != nullptr) {
    const std::string name = *request.text(*job.first_input);
    Log first(name, job, request, console);
    try {
      run.pass_over_file(name, job.prepare, first);
    } catch (const Stopped& stopped) {
      console.error(position_prefix(name, 0) + describe(stopped.problem, language));
      return ExitStatus::failed;
    }
    status = first.conclude_reading();
    if (status == ExitStatus::failed) return status;
  }

  const bool reads_puzzles = command.topic == Topic::puzzles;
  Log log(reads_puzzles ? shown_name_of(call.inputs[0]) : "", job, request, console);
  try {
    reads_puzzles ? run.pass_over_file(call.inputs[0], job.work, log)
                  : run.pass_over_own_pieces(log);
  } catch (const Stopped& stopped) {
    if (log.sum_up(true) != ExitStatus::failed)
      console.error("sudoku: " + describe(stopped.problem, language));
    return ExitStatus::failed;
  }
  if (reads_puzzles) status = std::max(status, log.conclude_reading());
  if (status == ExitStatus::failed) return status;
  run.conclude();
  status = std::max(status, log.sum_up());
  run.commit();
  console.wrote(command.unit, log.written(), *request.text(kOutput));
  return status;
}

}  // namespace sudoku::internal
