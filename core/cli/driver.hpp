#pragma once

#include "cli/arguments.hpp"
#include "cli/failure.hpp"

namespace sudoku::internal {

/// Runs any command: opens its files, spreads its pieces over threads, and says how it went.
/// Throws Failure or FileError when it cannot finish.
ExitStatus run_command(const Invocation& call, Language language, InstructionSet kernel);

}  // namespace sudoku::internal
