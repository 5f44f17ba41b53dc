#pragma once

#include "cli/arguments/options.hpp"
#include "cli/failure.hpp"

// Each throws Failure or FileError when it cannot finish.
namespace sudoku::internal {

/// -c and -n.
ExitStatus run_generate(const Options& options);
/// Every command that has a Task.
ExitStatus run_batches(const Options& options);
/// --convert with --distinct or --without.
ExitStatus run_sift(const Options& options);
ExitStatus run_list(const Options& options);
ExitStatus run_check(const Options& options);

}  // namespace sudoku::internal
