#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/words/files.hpp"
#include "jobs/check/table.hpp"

namespace sudoku::internal {

struct SubmittedFile {
  std::string name;
  /// Known before any attempt to open it.
  std::optional<FileProblem> problem{};
};

/// Submission k is in file k.
struct ClassOnDisk {
  std::vector<Submission> submissions;
  std::vector<SubmittedFile> files;
  /// Some name was a folder's.
  bool has_folder = false;
};

/// Lists the folders among the names, for find_submissions.
ClassOnDisk find_class(const std::vector<std::string>& names);

}  // namespace sudoku::internal
