#pragma once

#include <array>
#include <cstdint>
#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "generate/puzzles.hpp"
#include "jobs/reasoning.hpp"
#include "jobs/request.hpp"
#include "text/diagnostic.hpp"
#include "text/write/record_writer.hpp"

// A request, made ready to run. Its work comes in pieces that any thread or worker can do, and its
// output is that of the pieces in order, however the input is cut into them.
namespace sudoku::internal {

/// What a command found out about many puzzles. If it looks for solutions, each puzzle is counted
/// under one verdict.
struct Tally {
  std::uint64_t puzzles = 0;
  /// By Outcome.
  std::array<std::uint64_t, 4> verdicts{};
  /// Has a solution, and the command did not look for a second.
  std::uint64_t solved = 0;
  /// Grids, puzzles, solutions or answers.
  std::uint64_t written = 0;
  /// Puzzles that were written without the entries or marks that they came with.
  std::uint64_t stripped = 0;
  /// Puzzles that have more solutions than were listed.
  std::uint64_t cut = 0;
  /// Puzzles by their rating in tenths. A lower bound counts at its value.
  std::array<std::uint64_t, 128> ratings{};
  /// Puzzles of other rules, which have no rating, by their variant::Level.
  std::array<std::uint64_t, 5> levels{};

  std::uint64_t with(Outcome outcome) const { return verdicts[static_cast<int>(outcome)]; }
  Tally& operator+=(const Tally& other);
  bool operator==(const Tally&) const = default;
};

/// A puzzle that proved to have no solution, or several.
struct Improper {
  std::uint64_t number = 0;
  std::uint64_t line = 0;
  Outcome outcome = Outcome::none;
  std::optional<Clash> clash{};
  /// In place of that, for other rules.
  std::shared_ptr<const variant::Position> clashing{};
};

/// "puzzle 3 has no solution: ...", with no place in the file and no final stop.
std::string describe(const Improper& puzzle, Language language);

/// Reuse one: it keeps its memory.
struct Piece {
  // The front end sets these.
  /// From 0, in the order of the output.
  std::uint64_t index = 0;
  Batch batch;
  /// The numbers of the faulty records that are to keep their places in the output, ascending.
  std::vector<std::uint64_t> gaps;
  /// No earlier piece had anything to write.
  bool opens_file = true;
  InstructionSet set = best_instruction_set();
  CountProgress on_long_count;
  KeepDigging keep_digging;
  /// What an earlier run found for the first puzzles, which is then not worked out again.
  std::vector<std::optional<Rated>> recalled;
  /// The entries and marks of a game on the only puzzle, where they are not the puzzle's own.
  std::optional<Position> played;

  // The job sets these.
  RecordWriter out;
  /// The answers to generated puzzles.
  RecordWriter key;
  Tally tally;
  std::vector<Improper> improper;
  /// For a later run to recall.
  std::vector<Rated> rated;
  /// The request has failed here.
  std::optional<Problem> problem;
  /// Work that must wait for all earlier pieces, or whose output has no bound. Each call adds to
  /// the output, and returns false when that was the last.
  std::function<bool(Piece&)> rest;
  /// Memory for the job's own use.
  Solutions scratch;

  /// Counts puzzle k under its verdict.
  void note(std::size_t k, Outcome outcome);
  void note(const Rating& rating);
};

/// A job's last words, for a person.
class Summary {
 public:
  /// A note is about the only puzzle of the input. The last two show in the exit status.
  enum class Kind : std::uint8_t { note, remark, fault, failure };
  struct Line {
    Kind kind;
    std::string text;
    /// It begins with the name of a file.
    bool is_placed = false;
  };

  Tally tally;
  /// If the input held just one puzzle.
  std::optional<Position> lone;
  /// In its place, if that has other rules.
  std::optional<variant::Position> lone_variant;
  Language language = Language::english;
  bool wants_notes = true;
  std::vector<Line> lines;
  /// Faults that the output tells of.
  bool has_faults = false;

  /// Unless `count` is 0. The phrase takes it, the number of puzzles, and `more`.
  void tell(Kind kind, const Phrase& phrase, std::uint64_t count, std::string_view more = {});
};

/// What one piece takes for each of its puzzles: next to nothing, about a microsecond, up to
/// seconds, also a lot of memory, or anything from a line of output to no end of it.
enum class Cost : std::uint8_t { instant, quick, slow, wordy, bulky };

using Work = std::function<void(Piece&)>;

struct Job {
  Layout layout{};
  Cost cost = Cost::quick;
  /// Runs on many threads at once.
  Work work{};
  std::function<void(Summary&)> sum_up{};
  /// Puzzles with no solution are faults, since the output does not tell of them.
  bool faults_unsolvable = false;
  /// Its output is sentences for a person, and no data.
  bool writes_messages = false;

  // For a job that reads puzzles.
  /// An option whose puzzles must all go through `prepare`, before the others go through `work`.
  const Option* first_input = nullptr;
  Work prepare{};
  /// How much of each record it uses.
  Keep keep = Keep::givens;

  // For one that does not, and so has pieces of its own.
  std::uint64_t pieces = 0;
  /// How many records and bytes it will write, where that is known.
  std::uint64_t count = 0;
  std::uint64_t size = 0;
  /// If the output depends on one.
  std::optional<std::uint64_t> seed{};

  /// `plan` sets it from the option `format`, unless the command has.
  OutputStyle style{Format::values};

  /// `work` and `prepare` see only classic puzzles. This gets each of the others, as a batch of
  /// one. Without it, such a puzzle ends the run with `classic_only`, which `plan` sets unless the
  /// command has. Its message takes the puzzle's number as {0}.
  Work variant_work{};
  Problem classic_only{};
  /// Output after the last piece.
  Work conclude{};
};

/// Whether the job has nothing to do or write for this piece.
bool is_empty(const Job& job, const Piece& piece);

/// Replaces the piece's output. `work` is one of the job's two, or stands in for its `work`.
void work_on(const Job& job, const Work& work, Piece& piece);

/// Hands the piece's output to `deliver`, part by part, until that returns false. Pieces must come
/// in order.
bool finish(Piece& piece, const std::function<bool(Piece&)>& deliver);

/// Runs a job on this thread. `take` sets up the next piece, and returns false with the last.
/// Returns false if `deliver` stopped it.
bool run_here(const Job& job, const Work& work, Piece& piece,
              const std::function<bool(Piece&)>& take, const std::function<bool(Piece&)>& deliver);

/// How many puzzles a library puts in a piece. One that tells progress needs short pieces.
std::size_t piece_size(Cost cost, bool is_watched);

}  // namespace sudoku::internal
