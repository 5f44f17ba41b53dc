#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/arguments/options.hpp"
#include "cli/output.hpp"
#include "jobs/check/checker.hpp"

namespace sudoku::internal {

/// What `--check` needs, whether of one file or of a class.
struct CheckRun {
  const Options& options;
  CheckRequest request;
  OutputStyle style;
  std::optional<File> puzzles;
  Output output;
};

struct CheckOutcome {
  bool passed = true;
  Findings in_puzzles{Subject::puzzle};
};

/// Writes every fault of one file.
CheckOutcome report_faults(CheckRun& run);
/// Writes a row for each file, and for each sudoku.txt in a folder.
CheckOutcome report_rows(CheckRun& run, const std::vector<std::string>& names);

}  // namespace sudoku::internal
