#pragma once

#include <optional>
#include <string>
#include <vector>

#include "cli/words/files.hpp"

namespace sudoku::internal {

struct Submission {
  std::string name;
  /// Known before any attempt to open it.
  std::optional<FileProblem> problem{};
};

struct Submissions {
  /// In the order of the names given, and by name within a folder.
  std::vector<Submission> found;
  /// Folders with no sudoku.txt, directly inside a named one whose other folders have one.
  std::vector<std::string> folders_without;
};

bool is_folder(const std::string& name);

/// A folder stands for every sudoku.txt in it, at any depth and in any case of letters. One that
/// has none stands for the missing file.
Submissions find_submissions(const std::vector<std::string>& names);

}  // namespace sudoku::internal
