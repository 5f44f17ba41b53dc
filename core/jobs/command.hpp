#pragma once

#include <span>
#include <string_view>
#include <vector>

#include "jobs/job.hpp"
#include "jobs/request.hpp"

// Each command is declared once, in commands/. The front ends, the help, the manual page, the
// completion and the TypeScript declarations all walk these tables, and know no command by name.
namespace sudoku::internal {

/// What a command is about: how many to make, puzzles, files of answers, or nothing.
enum class Topic : std::uint8_t { count, puzzles, answers, nothing };

struct Command {
  std::string_view name;
  /// Empty if only the libraries have it.
  std::string_view flag{};
  Topic topic = Topic::puzzles;
  /// Its output goes to sudoku.txt, as the assignment requires, and not to standard output.
  bool writes_file = false;
  Phrase help{};
  /// What its output is counted in: takes the number, and the s of a plural.
  Phrase unit{"{0} answer{1}", "{0} 个答案"};
  /// Its own. Those that every command has are below.
  std::span<const Option* const> options{};
  /// Of the records that it gives.
  std::span<const Shape* const> shapes{};
  /// Reads the options, and may refuse them. It need not mind whether some are at fault already.
  Job (*plan)(Request& request) = nullptr;
};

/// In the order of the help.
std::span<const Command* const> all_commands();
const Command* command_named(std::string_view name);

/// Its own, those for reading its file, and the general ones.
std::vector<const Option*> options_of(const Command& command);

/// The job means nothing if the request has a problem afterwards.
Job plan(const Command& command, Request& request);

extern const Option kOutput;
extern const Option kNewline;
extern const Option kThreads;
extern const Option kQuiet;
/// The options of commands/ that a front end has to know: it supplies chance, and opens files.
extern const Option kKeepGoing;
extern const Option kKeepPlaces;
extern const Option kSeed;
extern const Option kSolutions;
extern const Option kPuzzlesToCheck;
/// For the puzzles that a command makes, or those of its files.
extern const Option kSize;
extern const Option kRules;

/// What those two say, where they are sound.
Assumed assumed_in(const Request& request);
/// The same, and it refuses a size that there is not.
Assumed assumed_by(Request& request);

}  // namespace sudoku::internal
