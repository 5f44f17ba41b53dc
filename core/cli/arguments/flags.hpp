#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string_view>

#include "jobs/files/file_job.hpp"

namespace sudoku::internal {

enum class Command : std::uint8_t {
  grids,
  puzzles,
  solve,
  count,
  rate,
  explain,
  hint,
  convert,
  canonical,
  minimal,
  list,
  check,
};

/// Bit k stands for command k.
using Commands = unsigned;

template <typename... Each>
constexpr Commands set_of(Each... commands) {
  return ((1U << static_cast<unsigned>(commands)) | ...);
}

inline constexpr Commands kGenerating = set_of(Command::grids, Command::puzzles);
/// They write columns or sentences, so not --format grid.
inline constexpr Commands kReporting =
    set_of(Command::count, Command::rate, Command::explain, Command::hint);
/// They turn each puzzle into another.
inline constexpr Commands kReshaping = set_of(Command::canonical, Command::minimal);
/// They read a file of puzzles.
inline constexpr Commands kBatchCommands =
    kReporting | kReshaping | set_of(Command::solve, Command::convert, Command::list);
inline constexpr Commands kAllCommands = ~0U;

enum class FlagKind : std::uint8_t { command, value, toggle };

struct Flag {
  std::string_view name;
  FlagKind kind = FlagKind::value;
  /// The commands that it belongs to.
  Commands commands = kAllCommands;
  /// Where its value goes in the request; empty if only the program needs it.
  std::optional<Field> field = std::nullopt;
  /// For a command that run_batches serves.
  std::optional<Task> task = std::nullopt;
};

/// The commands come first, in the order of the enumeration.
inline constexpr auto kFlags = std::to_array<Flag>({
    {"-c", FlagKind::command, set_of(Command::grids), Field::count},
    {"-n", FlagKind::command, set_of(Command::puzzles), Field::count},
    {"-s", FlagKind::command, set_of(Command::solve), {}, Task::solve},
    {"--count", FlagKind::command, set_of(Command::count), {}, Task::count},
    {"--rate", FlagKind::command, set_of(Command::rate), {}, Task::rate},
    {"--explain", FlagKind::command, set_of(Command::explain), {}, Task::explain},
    {"--hint", FlagKind::command, set_of(Command::hint), {}, Task::hint},
    {"--convert", FlagKind::command, set_of(Command::convert), {}, Task::convert},
    {"--canonical", FlagKind::command, set_of(Command::canonical), {}, Task::canonical},
    {"--minimal", FlagKind::command, set_of(Command::minimal), {}, Task::minimal},
    {"--list", FlagKind::command, set_of(Command::list)},
    {"--check", FlagKind::command, set_of(Command::check)},
    {"--method", FlagKind::value, set_of(Command::grids), Field::method},
    {"--first", FlagKind::value, set_of(Command::grids, Command::check), Field::first},
    {"--student-id", FlagKind::value, set_of(Command::grids, Command::check), Field::student_id},
    {"-m", FlagKind::value, set_of(Command::puzzles), Field::level},
    {"-r", FlagKind::value, set_of(Command::puzzles), Field::blanks},
    {"-u", FlagKind::toggle, set_of(Command::puzzles)},
    {"--rating", FlagKind::value, set_of(Command::puzzles), Field::rating},
    {"--symmetry", FlagKind::value, set_of(Command::puzzles), Field::symmetry},
    {"--needs", FlagKind::value, set_of(Command::puzzles), Field::needs},
    {"--solutions", FlagKind::value, set_of(Command::puzzles)},
    {"--seed", FlagKind::value, kGenerating, Field::seed},
    {"--skip", FlagKind::value, kGenerating, Field::skip},
    {"--no-limit", FlagKind::toggle, kGenerating | set_of(Command::solve)},
    {"--solver", FlagKind::value, set_of(Command::solve), Field::solver},
    {"--limit", FlagKind::value, set_of(Command::count, Command::list), Field::limit},
    {"--distinct", FlagKind::toggle, set_of(Command::convert)},
    {"--without", FlagKind::value, set_of(Command::convert)},
    {"--by-solution", FlagKind::toggle, set_of(Command::convert)},
    {"--all", FlagKind::toggle, set_of(Command::hint), Field::all},
    {"--technique", FlagKind::value, set_of(Command::hint), Field::technique},
    {"--notes", FlagKind::value, set_of(Command::hint), Field::notes},
    {"--quick", FlagKind::toggle, set_of(Command::rate, Command::explain), Field::quick},
    {"--ed", FlagKind::toggle, set_of(Command::rate), Field::ed},
    {"--techniques", FlagKind::value, set_of(Command::explain), Field::techniques},
    {"--keep-going", FlagKind::toggle, kBatchCommands},
    {"--keep-places", FlagKind::toggle, kBatchCommands},
    {"--expect", FlagKind::value, set_of(Command::check), Field::expect},
    {"--as-marker", FlagKind::toggle, set_of(Command::check), Field::as_marker},
    {"--strict", FlagKind::toggle, set_of(Command::check), Field::strict},
    {"--expect-newline", FlagKind::value, set_of(Command::check), Field::expect_newline},
    {"--puzzles", FlagKind::value, set_of(Command::check)},
    {"-o"},
    {"--format", FlagKind::value, kAllCommands, Field::format},
    {"--newline", FlagKind::value, kAllCommands, Field::newline},
    {"--threads", FlagKind::value, kAllCommands, Field::threads},
    {"--lang", FlagKind::value, kAllCommands, Field::lang},
    {"--quiet", FlagKind::toggle},
    {"-h", FlagKind::toggle},
    {"--help", FlagKind::toggle},
    {"--version", FlagKind::toggle},
});

constexpr std::optional<Task> task_of(Command command) {
  return kFlags[static_cast<int>(command)].task;
}

constexpr std::string_view flag_of(Command command) {
  return kFlags[static_cast<int>(command)].name;
}

}  // namespace sudoku::internal
