#include "cli/system/file.hpp"

#include <fcntl.h>
#include <poll.h>
#include <sys/stat.h>
#include <unistd.h>

#include "cli/system/posix/errors.hpp"
#include "cli/system/posix/links.hpp"

namespace sudoku::internal {
namespace {

using Status = struct stat;

int descriptor_of(const File& file) { return static_cast<int>(file.handle()); }

File adopt(int descriptor, FileAction action, const std::string& name) {
  if (descriptor < 0) throw_file_error(action, name);
  return {descriptor, name};
}

std::optional<FileId> id_in(const Status& status) {
  if (!S_ISREG(status.st_mode)) return std::nullopt;
  return FileId{static_cast<std::uint64_t>(status.st_dev), status.st_ino};
}

// Returns if the failed call is worth repeating. A parent may have left a pipe non-blocking.
void wait_or_throw(const File& file, FileAction action) {
  if (errno == EINTR) return;
  if (errno != EAGAIN) throw_file_error(action, file.name());
  pollfd wanted{descriptor_of(file), POLLIN, 0};
  if (action == FileAction::write) wanted.events = POLLOUT;
  poll(&wanted, 1, -1);
}

}  // namespace

std::optional<FileId> file_id_of(const std::string& name) {
  Status status{};
  return stat(name.c_str(), &status) == 0 ? id_in(status) : std::nullopt;
}

File::~File() {
  if (handle_ != kClosed) close(descriptor_of(*this));
}

File File::open_to_read(const std::string& name) {
  const bool is_standard = name == "-" || name == "/dev/stdin";
  File file = adopt(is_standard ? dup(STDIN_FILENO) : open(name.c_str(), O_RDONLY | O_NOCTTY),
                    FileAction::read, name);
  Status status{};
  if (fstat(descriptor_of(file), &status) == 0 && S_ISDIR(status.st_mode)) {
    throw_file_error(FileAction::read, name, EISDIR);
  }
  return file;
}

std::optional<File> File::open_stream(const std::string& name) {
  if (const std::optional<int> known = name == "-" ? STDOUT_FILENO : descriptor_named(name)) {
    return adopt(dup(*known), FileAction::write, name);
  }
  Status status{};
  if (stat(name.c_str(), &status) != 0) {
    if (errno != ENOENT) throw_file_error(FileAction::write, name);
    return std::nullopt;
  }
  if (S_ISREG(status.st_mode)) return std::nullopt;
  return adopt(open(name.c_str(), O_WRONLY | O_NOCTTY), FileAction::write, name);
}

std::size_t File::read(std::span<char> bytes) {
  for (;;) {
    const ssize_t count = ::read(descriptor_of(*this), bytes.data(), bytes.size());
    if (count >= 0) return static_cast<std::size_t>(count);
    wait_or_throw(*this, FileAction::read);
  }
}

bool File::has_paused(int milliseconds) const {
  pollfd wanted{descriptor_of(*this), POLLIN, 0};
  return poll(&wanted, 1, milliseconds) <= 0;
}

void File::write(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = ::write(descriptor_of(*this), bytes.data(), bytes.size());
    if (count >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(count));
    } else {
      wait_or_throw(*this, FileAction::write);
    }
  }
}

void File::reserve([[maybe_unused]] std::uint64_t offset,
                   [[maybe_unused]] std::uint64_t size) const {
#ifdef __linux__
  // Not posix_fallocate, which writes zeros where the file system cannot reserve.
  fallocate(descriptor_of(*this), 0, static_cast<off_t>(offset), static_cast<off_t>(size));
#endif
}

void File::truncate(std::uint64_t size) {
  if (ftruncate(descriptor_of(*this), static_cast<off_t>(size)) != 0) {
    throw_file_error(FileAction::write, name_);
  }
}

std::optional<std::uint64_t> File::size() const {
  Status status{};
  if (fstat(descriptor_of(*this), &status) != 0 || !S_ISREG(status.st_mode)) return std::nullopt;
  return status.st_size;
}

std::optional<FileId> File::id() const {
  Status status{};
  return fstat(descriptor_of(*this), &status) == 0 ? id_in(status) : std::nullopt;
}

bool File::is_terminal() const { return isatty(descriptor_of(*this)) != 0; }

}  // namespace sudoku::internal
