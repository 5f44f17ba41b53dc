#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "jobs/request.hpp"

namespace sudoku::internal {

enum class FileAction : std::uint8_t { read, write };

enum class FileFault : std::uint8_t {
  missing,
  folder,
  not_a_file,
  denied,
  read_only_disk,
  disk_full,
  too_large,
  in_use,
  closed_pipe,
  link_loop,
  bad_name,
  other,
};

struct FileProblem {
  FileAction action = FileAction::read;
  /// As the user wrote it; "-" is standard input or output.
  std::string name;
  FileFault fault = FileFault::other;
  /// The system's own words, shown for FileFault::other.
  std::string detail;
};

/// "cannot write 'sudoku.txt': the disk is full".
std::string describe(const FileProblem& problem, Language language);

}  // namespace sudoku::internal
