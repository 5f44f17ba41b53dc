#pragma once

#include <string>
#include <vector>

#include "jobs/command.hpp"

namespace sudoku::internal {

/// A command line, sorted by the tables of core/jobs. The values are still to be checked.
struct Invocation {
  /// Null only if it asks for the help or the version.
  const Command* command = nullptr;
  /// The files that the command is about.
  std::vector<std::string> inputs{};
  std::vector<Given> given{};
  bool wants_help = false;
  bool wants_version = false;
};

/// `words` leaves out the program's name. From --lang if that is valid, else from the locale.
Language choose_language(const std::vector<std::string>& words);

/// Throws UsageError, which names the right spelling where there is a likely one.
Invocation read_arguments(const std::vector<std::string>& typed, Language language);

/// Whether a word is cells, and so more likely a puzzle than a file's name.
bool looks_like_a_puzzle(std::string_view word);

}  // namespace sudoku::internal
