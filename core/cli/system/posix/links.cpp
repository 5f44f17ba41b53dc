#include "cli/system/posix/links.hpp"

#include <unistd.h>

#include <charconv>
#include <filesystem>
#include <system_error>

#include "cli/system/posix/errors.hpp"
#include "cli/system/replacement.hpp"

namespace sudoku::internal {
namespace {

namespace fs = std::filesystem;

bool lists_descriptors(const fs::path& folder) {
  return folder == "/dev/fd" || folder == "/proc/" + std::to_string(getpid()) + "/fd";
}

// One link at a time, because the last may dangle.
fs::path follow_links(const std::string& name) {
  constexpr int kMostLinks = 40;
  fs::path path = name;
  for (int links = 0; links < kMostLinks; ++links) {
    std::error_code error;
    const fs::path folder = fs::canonical(path.has_parent_path() ? path.parent_path() : ".", error);
    if (error) throw_file_error(FileAction::write, name, error.value());
    path = folder / path.filename();
    if (lists_descriptors(folder)) return path;
    const fs::path next = fs::read_symlink(path, error);
    if (error) return path;
    path = folder / next;
  }
  throw_file_error(FileAction::write, name, ELOOP);
}

}  // namespace

std::string final_path_of(const std::string& name) { return follow_links(name).string(); }

bool is_symbolic_link(const std::string& name) {
  std::error_code ignored;
  return fs::is_symlink(name, ignored);
}

std::optional<int> descriptor_named(const std::string& name) {
  const fs::path path = follow_links(name);
  if (!lists_descriptors(path.parent_path())) return std::nullopt;
  const std::string number = path.filename().string();
  const char* const end = number.data() + number.size();
  int descriptor = 0;
  const auto [stop, error] = std::from_chars(number.data(), end, descriptor);
  if (error != std::errc{} || stop != end) return std::nullopt;
  return descriptor;
}

}  // namespace sudoku::internal
