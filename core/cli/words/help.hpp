#pragma once

#include <string>
#include <vector>

#include "jobs/command.hpp"

// The help, and the parts that the manual page shares with it.
namespace sudoku::internal {

/// Examples and the list of commands, or all about one command. At most 80 columns.
std::string help_text(const Command* command, Language language);

/// The commands that the program has.
std::vector<const Command*> program_commands();
/// Those that have flags of their own, without the general ones.
std::vector<const Option*> own_options(const Command& command);
/// Those that every command takes.
std::vector<const Option*> general_options();

/// "-s FILE", "--solver fast|backtrack".
std::string usage_of(const Command& command, Language language);
std::string usage_of(const Option& option, Language language);
/// The declared help, with the limits, the default, and what cannot go with it.
std::string help_of(const Command& command, Language language);
std::string help_of(const Option& option, const Command& command, Language language);

}  // namespace sudoku::internal
