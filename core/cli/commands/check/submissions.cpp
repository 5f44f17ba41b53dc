#include "cli/commands/check/submissions.hpp"

#include <algorithm>
#include <filesystem>
#include <system_error>

namespace sudoku::internal {
namespace {

namespace fs = std::filesystem;

constexpr std::string_view kSubmissionName = "sudoku.txt";

fs::path path_of(const std::string& name) { return std::u8string(name.begin(), name.end()); }

std::string name_of(const fs::path& path) {
  const std::u8string name = path.u8string();
  return {name.begin(), name.end()};
}

bool is_submission(const fs::path& path) {
  const std::string name = name_of(path.filename());
  return std::equal(name.begin(), name.end(), kSubmissionName.begin(), kSubmissionName.end(),
                    [](char has, char lower) {
                      return (has >= 'A' && has <= 'Z' ? has - 'A' + 'a' : has) == lower;
                    });
}

Submission unreadable(const fs::path& path, FileFault fault, std::string detail = {}) {
  return {name_of(path), FileProblem{FileAction::read, name_of(path), fault, std::move(detail)}};
}

class Search {
 public:
  Submissions result;

  void in_named(const fs::path& folder) {
    const std::size_t before = result.found.size();
    const std::vector<std::string> without = in(folder, true);
    if (result.found.size() == before) {
      result.found.push_back(unreadable(folder / kSubmissionName, FileFault::missing));
    } else {
      result.folders_without.insert(result.folders_without.end(), without.begin(), without.end());
    }
  }

 private:
  /// Returns its folders that have no submission, unless it has one itself. Links to folders are
  /// followed only at the top, where they are the grader's, so a student's loop is never entered.
  std::vector<std::string> in(const fs::path& folder, bool is_top) {
    std::error_code error;
    std::vector<fs::path> paths;
    for (fs::directory_iterator at(folder, error); !error && at != fs::end(at);
         at.increment(error)) {
      paths.push_back(at->path());
    }
    if (error) {
      const bool is_denied = error == std::errc::permission_denied;
      result.found.push_back(
          unreadable(folder, is_denied ? FileFault::denied : FileFault::other, error.message()));
    }
    std::sort(paths.begin(), paths.end());

    std::vector<std::string> without;
    bool has_own = false;
    for (const fs::path& path : paths) {
      if (fs::is_directory(is_top ? fs::status(path, error) : fs::symlink_status(path, error))) {
        const std::size_t before = result.found.size();
        in(path, false);
        const bool is_hidden = name_of(path.filename()).starts_with('.');
        if (result.found.size() == before && !is_hidden) without.push_back(name_of(path));
      } else if (is_submission(path)) {
        has_own = true;
        // Opening a pipe would wait for ever, and a device may never end.
        const bool is_special = fs::is_other(fs::status(path, error));
        result.found.push_back(is_special ? unreadable(path, FileFault::not_a_file)
                                          : Submission{name_of(path)});
      }
    }
    return has_own ? std::vector<std::string>{} : without;
  }
};

}  // namespace

bool is_folder(const std::string& name) {
  std::error_code error;
  return name != "-" && fs::is_directory(path_of(name), error);
}

Submissions find_submissions(const std::vector<std::string>& names) {
  Search search;
  for (const std::string& name : names) {
    is_folder(name) ? search.in_named(path_of(name)) : search.result.found.push_back({name});
  }
  return std::move(search.result);
}

}  // namespace sudoku::internal
