#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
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
  /// Commits, but first keeps the old file beside it, as sudoku.old.txt, sudoku.old-2.txt or the
  /// next name that is free. Returns that name, for a message; empty if there was no old file.
  std::string commit_keeping_old();
  /// Commits this one and then the partner. If either fails, both old files are as they were. Under
  /// their own names the two always come from one run: a killed run may leave one missing, and then
  /// the old files are beside them, named as above.
  void commit_with(Replacement& partner);

 private:
  enum class OldName : std::uint8_t { may_stay, must_go };

  static constexpr int kMostKept = 100'000;

  /// `number` counts from 1.
  std::string path_to_keep(int number) const;

  // The rest is each system's own.

  /// Keeps other runs that write the same path waiting, and signals too.
  static void in_turn(const std::string& path, const std::function<void()>& work);
  /// Returns the old file's new path, which is never `reserved`; empty if there is no old file.
  std::string keep_old(OldName old_name, const std::string& reserved);
  /// Undoes keep_old, and the commit if there was one.
  void bring_back(const std::string& kept);
  static void discard(const std::string& kept);

  std::string target_;
  std::string temporary_;  // empty while the new file has no name of its own
  File file_;
  bool is_committed_ = false;
};

}  // namespace sudoku::internal
