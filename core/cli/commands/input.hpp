#pragma once

#include <string>

#include "cli/arguments/options.hpp"
#include "cli/output.hpp"
#include "cli/system/file.hpp"
#include "jobs/reading.hpp"

namespace sudoku::internal {

/// Throws UsageError.
File open_input(const std::string& name, Language language);

/// The file must outlive the result.
ByteSource bytes_of(File& file);

/// Whether the output will take the place of this input. That is a UsageError unless the command
/// writes every puzzle back, and the user can see from the names that it will happen.
bool check_overwriting(const File& input, const Output& output, const Options& options);

}  // namespace sudoku::internal
