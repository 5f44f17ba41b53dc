#pragma once

#include <cstddef>
#include <cstdint>
#include <exception>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>

#include "cli/words/files.hpp"

// Every header of this folder has one source in posix/ and one in windows/. Names are UTF-8.
namespace sudoku::internal {

struct FileError : std::exception {
  explicit FileError(FileProblem what) : problem(std::move(what)) {}
  FileProblem problem;
};

/// Tells a regular file from all others, whatever its names.
struct FileId {
  std::uint64_t volume = 0;
  std::uint64_t number = 0;

  bool operator==(const FileId&) const = default;
};

/// Empty unless the name leads to a regular file.
std::optional<FileId> file_id_of(const std::string& name);

/// An open file, pipe or device: unbuffered, and binary everywhere. Failures throw FileError.
class File {
 public:
  using Handle = std::intptr_t;

  /// Takes over `handle`. `name` is for messages.
  File(Handle handle, std::string name) : handle_(handle), name_(std::move(name)) {}
  File(File&& other) noexcept
      : handle_(std::exchange(other.handle_, kClosed)), name_(std::move(other.name_)) {}
  File(const File&) = delete;
  File& operator=(const File&) = delete;
  File& operator=(File&&) = delete;
  ~File();

  /// "-" is standard input.
  static File open_to_read(const std::string& name);
  /// Opens what can only be written through: a device, a pipe, or "-" for standard output. Empty
  /// for a regular file or a name not yet in use; those take a Replacement.
  static std::optional<File> open_stream(const std::string& name);

  /// Waits only until some bytes are there. 0 at the end.
  std::size_t read(std::span<char> bytes);
  /// For a pipe or a terminal: whether nothing has come to read within that time.
  bool has_paused(int milliseconds) const;
  void write(std::string_view bytes);
  /// Asks for disk space ahead of writing. Only a hint, but it may lengthen the file.
  void reserve(std::uint64_t offset, std::uint64_t size) const;
  void truncate(std::uint64_t size);

  /// Both are empty unless this is a regular file.
  std::optional<std::uint64_t> size() const;
  std::optional<FileId> id() const;

  bool is_terminal() const;
  Handle handle() const { return handle_; }
  const std::string& name() const { return name_; }

 private:
  static constexpr Handle kClosed = -1;

  Handle handle_;
  std::string name_;
};

}  // namespace sudoku::internal
