#include "cli/answers.hpp"

#include <filesystem>
#include <map>
#include <system_error>
#include <utility>

#include "cli/inputs.hpp"
#include "cli/picture/peek.hpp"
#include "cli/read_ahead.hpp"
#include "cli/system/process.hpp"
#include "jobs/command.hpp"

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

std::string whole_of(File& file) {
  constexpr std::size_t kStep = std::size_t{1} << 20U;
  std::string bytes;
  for (std::size_t more = 1; more > 0;) {
    const std::size_t size = bytes.size();
    bytes.resize(size + kStep);
    more = file.read({&bytes[size], kStep});
    bytes.resize(size + more);
  }
  return bytes;
}

}  // namespace

AnswerFiles::AnswerFiles(const std::vector<std::string>& typed, const Request& request,
                         Console& console)
    : request_(request), console_(console) {
  std::vector<std::string> named;
  std::vector<Listing> listings;
  for (const std::string& pattern : typed) {
    for (const std::string& name : expand_wildcards(pattern)) {
      std::error_code ignored;
      const fs::path path = path_of(name);
      Listing listing{as_name(path.generic_u8string()),
                      name != "-" && fs::is_directory(path, ignored)};
      if (listing.is_folder) list_folder(path, {}, listing, problems_);
      wants_rows = wants_rows || listing.is_folder || !listings.empty();
      listings.push_back(std::move(listing));
      named.push_back(name);
    }
  }
  submissions = find_submissions(listings);
  for (const Submission& submission : submissions) {
    const std::string& name = named[submission.listing];
    names.push_back(
        submission.path.empty()
            ? name
            : as_name((path_of(name) / path_of(submission.path).make_preferred()).u8string()));
  }
  if (const auto name = request.text(kPuzzlesToCheck))
    puzzles_.emplace(open_input(*name, request.language()));
  judge = [this](std::size_t k, const CheckRequest& checked) {
    return wants_rows ? judge_among_others(k, checked) : judge_alone(checked);
  };
}

std::vector<std::optional<FileId>> AnswerFiles::ids() const {
  std::vector<std::optional<FileId>> all{puzzles_ ? puzzles_->id() : std::nullopt};
  for (const std::string& name : names)
    all.push_back(name == "-" ? File::open_to_read(name).id() : file_id_of(name));
  return all;
}

Judgement AnswerFiles::judge_alone(const CheckRequest& checked) {
  constexpr std::uint64_t kWorthAThread = std::uint64_t{1} << 20U;  // bytes
  File file = open_input(names[0], request_.language());
  CheckInputs inputs{.answers = peek(bytes_of(file), file.size().value_or(0)),
                     .student_id = submissions[0].student_id};
  if (puzzles_) inputs.puzzles = peek(bytes_of(*puzzles_), puzzles_->size().value_or(0));
  inputs.on_grids = [&](std::uint64_t grids) { console_.progress(grids, std::nullopt); };
  if (request_.number(kThreads) > 1 && file.size() > kWorthAThread)
    inputs.relay_answers = read_ahead;
  return check(checked, inputs);
}

Judged AnswerFiles::judge_among_others(std::size_t k, const CheckRequest& checked) {
  if (const std::lock_guard lock(mutex_); puzzles_ && !all_puzzles_)
    all_puzzles_ = whole_of(*puzzles_);
  try {
    if (problems_.contains(names[k])) throw FileError(problems_.at(names[k]));
    File file = File::open_to_read(names[k]);
    CheckInputs inputs{.answers = peek(bytes_of(file), file.size().value_or(0)),
                       .student_id = submissions[k].student_id};
    if (puzzles_) inputs.puzzles = peek(bytes_in(*all_puzzles_));
    return check(checked, inputs);
  } catch (const FileError& error) {
    return describe(error.problem, request_.language());
  }
}

}  // namespace sudoku::internal
