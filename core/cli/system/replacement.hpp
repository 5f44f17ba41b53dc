#pragma once

#include <chrono>
#include <optional>
#include <string>

#include "cli/system/file.hpp"

namespace sudoku::internal {

/// The absolute path that writing to `name` would create or replace, after all symbolic links, and
/// in one case where the system ignores case.
std::string final_path_of(const std::string& name);

bool is_symbolic_link(const std::string& name);

/// A turn takes a moment. Whatever holds the lock for this long is not a run that is about to
/// finish, so the commit goes ahead without it.
inline constexpr std::chrono::milliseconds kLongestWaitForTurn{10'000};

/// A new file that takes a name in one step, when it is whole. Until then the old file of that
/// name is untouched, and the new one vanishes with this object or with the process.
class Replacement {
 public:
  /// Fails at once if the old file may not be written. The new one gets its permissions.
  explicit Replacement(const std::string& name);
  Replacement(const Replacement&) = delete;
  Replacement& operator=(const Replacement&) = delete;
  ~Replacement();

  File& file() { return file_; }
  /// Call it when no other thread is running.
  void commit();
  /// Commits the partner and then this one. If either fails, both old files are as they were. Runs
  /// that write the same pair take turns, so that the two files always come from one run.
  void commit_with(Replacement& partner);

 private:
  std::string target_;
  std::string temporary_;  // empty while the new file has no name of its own
  File file_;
};

}  // namespace sudoku::internal
