#include "cli/commands/check/submissions.hpp"

#include <filesystem>
#include <map>
#include <system_error>
#include <utility>

namespace sudoku::internal {
namespace {

namespace fs = std::filesystem;

/// By the name of the submission that they stand for.
using Problems = std::map<std::string, FileProblem>;

fs::path path_of(const std::string& name) { return std::u8string(name.begin(), name.end()); }

std::string as_name(const std::u8string& name) { return {name.begin(), name.end()}; }

/// Links to folders are followed only at the top, where they are the grader's, so a student's loop
/// is never entered. `prefix` is the folder's path from the top.
void list_folder(const fs::path& folder, const std::string& prefix, Listing& listing,
                 Problems& problems) {
  std::error_code error;
  for (fs::directory_iterator at(folder, error); !error && at != fs::end(at); at.increment(error)) {
    std::error_code ignored;
    const std::string name = as_name(at->path().filename().u8string());
    const bool is_folder = at->is_directory(ignored);
    listing.contents.push_back(prefix + name + (is_folder ? "/" : ""));
    if (is_folder && (prefix.empty() || !at->is_symlink(ignored))) {
      list_folder(at->path(), prefix + name + '/', listing, problems);
    } else if (is_submission_name(name) && at->is_other(ignored)) {
      // Opening a pipe would wait for ever, and a device may never end.
      const std::string file = as_name(at->path().u8string());
      problems[file] = {FileAction::read, file, FileFault::not_a_file, {}};
    }
  }
  if (!error) return;
  // A folder that cannot be listed may hold a submission.
  listing.contents.push_back(prefix + "sudoku.txt");
  const bool is_denied = error == std::errc::permission_denied;
  problems[as_name((folder / "sudoku.txt").u8string())] = {
      FileAction::read, as_name(folder.u8string()),
      is_denied ? FileFault::denied : FileFault::other, error.message()};
}

}  // namespace

ClassOnDisk find_class(const std::vector<std::string>& names) {
  ClassOnDisk found;
  std::vector<Listing> listings;
  Problems problems;
  for (const std::string& name : names) {
    std::error_code ignored;
    const fs::path path = path_of(name);
    Listing listing{as_name(path.generic_u8string()),
                    name != "-" && fs::is_directory(path, ignored)};
    if (listing.is_folder) list_folder(path, {}, listing, problems);
    found.has_folder |= listing.is_folder;
    listings.push_back(std::move(listing));
  }
  found.submissions = find_submissions(listings);
  for (const Submission& submission : found.submissions) {
    SubmittedFile file{names[submission.listing]};
    if (!submission.path.empty()) {
      file.name =
          as_name((path_of(file.name) / path_of(submission.path).make_preferred()).u8string());
    }
    if (problems.contains(file.name)) file.problem = problems.at(file.name);
    found.files.push_back(std::move(file));
  }
  return found;
}

}  // namespace sudoku::internal
