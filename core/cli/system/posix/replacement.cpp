#include "cli/system/replacement.hpp"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <cstdio>
#include <thread>

#include "cli/system/posix/errors.hpp"
#include "cli/system/posix/signals.hpp"
#include "cli/system/process.hpp"

namespace sudoku::internal {
namespace {

constexpr mode_t kAnyoneReadsAndWrites = 0666;  // less the umask

std::string folder_of(const std::string& path) { return path.substr(0, path.rfind('/') + 1); }

std::string path_of_descriptor(File::Handle descriptor) {
  return "/proc/self/fd/" + std::to_string(descriptor);
}

// Offers `claim` unused-looking paths beside the target until it takes one or fails for good.
template <typename Claim>
std::string claim_temporary_path(const std::string& target, const std::string& name, Claim claim) {
  constexpr int kMostAttempts = 1000;
  const std::string stem = folder_of(target) + ".sudoku-" + std::to_string(getpid()) + '-';
  for (int attempt = 0; attempt < kMostAttempts; ++attempt) {
    std::string path = stem + std::to_string(attempt) + ".tmp";
    if (claim(path.c_str())) return path;
    if (errno != EEXIST) break;
  }
  throw_file_error(FileAction::write, name);
}

// A file without a name leaves nothing behind, even after SIGKILL. Only Linux has them, and not on
// every file system; the variable lets tests take the other way.
int create_nameless([[maybe_unused]] const std::string& target) {
#ifdef O_TMPFILE
  if (environment_variable("SUDOKU_TEST_NAMED_TEMPORARY")) return -1;
  const int descriptor =
      open(folder_of(target).c_str(), O_TMPFILE | O_WRONLY, kAnyoneReadsAndWrites);
  if (descriptor < 0 || access(path_of_descriptor(descriptor).c_str(), F_OK) == 0) {
    return descriptor;
  }
  close(descriptor);  // without /proc it could never be given a name
#endif
  return -1;
}

int create_named(const std::string& target, const std::string& name, std::string& temporary) {
  const SignalPause pause;
  int descriptor = -1;
  temporary = claim_temporary_path(target, name, [&](const char* path) {
    descriptor = open(path, O_WRONLY | O_CREAT | O_EXCL, kAnyoneReadsAndWrites);
    return descriptor >= 0;
  });
  remove_on_signal(temporary);
  return descriptor;
}

// Best effort: only root may give a file away, and some file systems have no modes.
void copy_permissions(const struct stat& old, int descriptor) {
  constexpr mode_t kPermissionBits = 0777;
  [[maybe_unused]] const bool kept_group =
      fchown(descriptor, old.st_uid, old.st_gid) == 0 ||
      fchown(descriptor, static_cast<uid_t>(-1), old.st_gid) == 0;
  fchmod(descriptor, old.st_mode & kPermissionBits);
}

File create_beside(const std::string& target, const std::string& name, std::string& temporary) {
  struct stat old {};
  const bool exists = stat(target.c_str(), &old) == 0;
  // Renaming would get round the protection of a read-only file. Another run may just have moved
  // it aside, which is no fault.
  if (exists && access(target.c_str(), W_OK) != 0 && errno != ENOENT) {
    throw_file_error(FileAction::write, name);
  }
  int descriptor = create_nameless(target);
  if (descriptor < 0) descriptor = create_named(target, name, temporary);
  if (exists) copy_permissions(old, descriptor);
  return {descriptor, name};
}

// The turn lasts until the result is closed. Locking the folder leaves no lock file behind.
File wait_for_turn(const std::string& path) {
  const int folder = open(folder_of(path).c_str(), O_RDONLY | O_DIRECTORY);
  const auto end = std::chrono::steady_clock::now() + kLongestWaitForTurn;
  while (flock(folder, LOCK_EX | LOCK_NB) != 0 && errno == EWOULDBLOCK &&
         std::chrono::steady_clock::now() < end) {
    std::this_thread::sleep_for(std::chrono::milliseconds(1));
  }
  return {folder, path};
}

// These two overwrite nothing. They return 0, or the cause of their failure.

int link_to_free_name(const std::string& from, const std::string& to) {
  if (environment_variable("SUDOKU_TEST_NO_HARD_LINKS")) return EPERM;
  return link(from.c_str(), to.c_str()) == 0 ? 0 : errno;
}

int move_to_free_name(const std::string& from, const std::string& to) {
  const int claim = open(to.c_str(), O_WRONLY | O_CREAT | O_EXCL, kAnyoneReadsAndWrites);
  if (claim < 0) return errno;
  close(claim);
  if (std::rename(from.c_str(), to.c_str()) == 0) return 0;
  const int cause = errno;
  unlink(to.c_str());
  return cause == ENOTDIR ? EISDIR : cause;
}

}  // namespace

Replacement::Replacement(const std::string& name)
    : target_(final_path_of(name)), file_(create_beside(target_, name, temporary_)) {}

Replacement::~Replacement() {
  if (temporary_.empty()) return;
  unlink(temporary_.c_str());
  spare_on_signal(temporary_);
}

void Replacement::commit() {
  const SignalPause pause;
  // Network file systems report a failed write only when a descriptor is closed.
  const int copy = dup(static_cast<int>(file_.handle()));
  if (copy >= 0 && close(copy) != 0) throw_file_error(FileAction::write, file_.name());
  if (temporary_.empty()) {  // a link cannot replace a file; only a rename can
    const std::string source = path_of_descriptor(file_.handle());
    temporary_ = claim_temporary_path(target_, file_.name(), [&](const char* path) {
      return linkat(AT_FDCWD, source.c_str(), AT_FDCWD, path, AT_SYMLINK_FOLLOW) == 0;
    });
  }
  if (std::rename(temporary_.c_str(), target_.c_str()) != 0) {
    throw_file_error(FileAction::write, file_.name());
  }
  spare_on_signal(temporary_);
  temporary_.clear();
  is_committed_ = true;
}

void Replacement::in_turn(const std::string& path, const std::function<void()>& work) {
  const File turn = wait_for_turn(path);
  const SignalPause pause;
  work();
}

std::string Replacement::keep_old(OldName old_name, const std::string& reserved) {
  for (int number = 1; number <= kMostKept; ++number) {
    std::string kept = path_to_keep(number);
    if (kept == reserved) continue;
    int cause = link_to_free_name(target_, kept);
    if (cause == 0 && old_name == OldName::must_go && unlink(target_.c_str()) != 0) {
      cause = errno;
      discard(kept);
    } else if (cause != 0 && cause != EEXIST && cause != ENOENT) {
      cause = move_to_free_name(target_, kept);  // not every file system has hard links
    }
    if (cause == 0) return kept;
    if (cause == ENOENT) return {};
    if (cause != EEXIST) throw_file_error(FileAction::write, file_.name(), cause);
  }
  throw_file_error(FileAction::write, file_.name(), EEXIST);
}

void Replacement::bring_back(const std::string& kept) {
  if (kept.empty()) {
    if (is_committed_) unlink(target_.c_str());
  } else if (std::rename(kept.c_str(), target_.c_str()) == 0) {
    discard(kept);  // a rename does nothing if both names are links to one file
  }
}

void Replacement::discard(const std::string& kept) { unlink(kept.c_str()); }

}  // namespace sudoku::internal
