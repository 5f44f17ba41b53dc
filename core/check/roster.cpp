#include "check/roster.hpp"

#include <algorithm>
#include <array>
#include <set>
#include <utility>

#include "board/lower_case.hpp"

namespace sudoku::internal {
namespace {

constexpr std::string_view kSubmissionName = "sudoku.txt";
constexpr std::string_view kDigits = "0123456789";

/// Fewer digits in a name are a year, or the number of a section or an exercise.
constexpr std::size_t kShortestId = 5;

/// The folders of a programming project, and the endings of its files.
constexpr auto kPartNames = std::to_array<std::string_view>(
    {"bin",    "build",   "code",   "debug", "doc",    "docs", "include", "lib",   "obj", "out",
     "output", "release", "source", "src",   "target", "test", "tests",   "win32", "x64", "x86"});
constexpr auto kSourceEndings = std::to_array<std::string_view>(
    {".c", ".cc", ".cpp", ".cs", ".h", ".java", ".sln", ".vcxproj", "cmakelists.txt"});

bool is_part_name(std::string_view name) {
  return std::find(kPartNames.begin(), kPartNames.end(), in_lower_case(name)) != kPartNames.end();
}

bool is_source_name(std::string_view name) {
  const std::string lower = in_lower_case(name);
  return std::any_of(kSourceEndings.begin(), kSourceEndings.end(),
                     [&](std::string_view ending) { return lower.ends_with(ending); });
}

/// What an archiver or a tool has left.
bool is_hidden(std::string_view name) { return name.starts_with('.') || name == "__MACOSX"; }

/// The longest run of digits, if it is long enough.
std::string_view id_in_name(std::string_view name) {
  std::string_view longest;
  for (std::size_t at = name.find_first_of(kDigits); at < name.size();) {
    const std::size_t end = name.find_first_not_of(kDigits, at);
    const std::string_view run = name.substr(at, end - at);
    if (run.size() > longest.size()) longest = run;
    at = name.find_first_of(kDigits, end);
  }
  return longest.size() >= kShortestId ? longest : std::string_view();
}

/// Takes the last name off a path.
std::string_view take_last_name(std::string_view& path) {
  while (path.ends_with('/')) path.remove_suffix(1);
  const std::string_view name = path.substr(path.rfind('/') + 1);
  path.remove_suffix(name.size());
  return name;
}

/// From the last folder of the path that is not a part of a project.
std::string id_of_folder(std::string_view path) {
  std::string_view name = take_last_name(path);
  while (is_part_name(name) || name == ".") name = take_last_name(path);
  const bool is_number = name.size() >= 2 && name.find_first_not_of(kDigits) == name.npos;
  return std::string(is_number ? name : id_in_name(name));
}

std::string id_of_file(std::string_view path) {
  const std::string_view own = id_in_name(take_last_name(path));
  return own.empty() ? id_of_folder(path) : std::string(own);
}

/// A file or a folder, with all that is in it.
struct Entry {
  std::string_view name;
  bool is_folder = false;
  bool has_submission = false;
  std::vector<Entry> contents{};

  /// The paths must come in order, so that those in one folder come together.
  void add(std::string_view path) {
    const std::size_t slash = path.find('/');
    const std::string_view first = path.substr(0, slash);
    if (first.empty()) return;
    const bool goes_on = slash != path.npos;
    if (contents.empty() || contents.back().name != first) contents.push_back({first});
    Entry& inner = contents.back();
    inner.is_folder |= goes_on;
    inner.has_submission |= !goes_on && is_submission_name(first);
    if (goes_on) inner.add(path.substr(slash + 1));
    has_submission |= inner.has_submission;
  }

  bool is_visible_folder() const { return is_folder && !is_hidden(name); }
  bool could_be_a_student() const { return is_visible_folder() && !is_part_name(name); }
};

/// What the names in a folder say about it.
struct Signs {
  int candidates = 0;  // folders that could be a student's
  int holders = 0;     // those of them with a submission
  bool has_parts = false;
  bool has_source = false;
  bool has_files = false;

  explicit Signs(const Entry& folder) {
    for (const Entry& entry : folder.contents) {
      if (is_hidden(entry.name)) continue;
      candidates += entry.could_be_a_student() ? 1 : 0;
      holders += entry.could_be_a_student() && entry.has_submission ? 1 : 0;
      has_parts |= entry.is_folder && is_part_name(entry.name);
      has_source |= !entry.is_folder && is_source_name(entry.name);
      has_files |= !entry.is_folder;
    }
  }
};

void gather_ids(const Entry& folder, std::set<std::string_view>& ids) {
  for (const Entry& entry : folder.contents) {
    if (!entry.could_be_a_student()) continue;
    const std::string_view id = id_in_name(entry.name);
    id.empty() ? gather_ids(entry, ids) : void(ids.insert(id));
  }
}

/// A class or a section, and not one student's folder. In doubt it is, since a row too many is
/// seen and a row too few is not.
bool is_group(const Entry& folder, bool is_all_there_is) {
  std::set<std::string_view> ids;
  gather_ids(folder, ids);
  if (ids.size() > 1) return true;
  const Signs signs(folder);
  // A project may have a sudoku.txt for its program and one for its tests, but hardly more.
  if (signs.holders > 2 && (is_all_there_is || !signs.has_source)) return true;
  if (signs.has_source || !id_in_name(folder.name).empty()) {
    if (!is_all_there_is || signs.has_parts) return false;
    // Unpacking an archive often wraps the class in one more folder.
    const auto is_class = [](const Entry& each) {
      return each.could_be_a_student() && Signs(each).holders > 1 && is_group(each, false);
    };
    return signs.holders > 1 ||
           std::any_of(folder.contents.begin(), folder.contents.end(), is_class);
  }
  if (signs.holders > 0) return true;
  if (folder.has_submission || signs.has_parts) return false;
  return signs.candidates > (signs.has_files ? 1 : 0);
}

class Roster {
 public:
  explicit Roster(std::span<const Listing> listings) : listings_(listings) {}

  std::vector<Submission> find() {
    for (; listing_ < listings_.size(); ++listing_) {
      const Listing& listing = listings_[listing_];
      listing.is_folder ? add_listed_folder(listing) : add({}, id_of_file(listing.path));
    }
    return std::move(found_);
  }

 private:
  void add_listed_folder(const Listing& listing) {
    std::vector<std::string_view> paths(listing.contents.begin(), listing.contents.end());
    std::sort(paths.begin(), paths.end());
    std::string_view path = listing.path;
    Entry folder{take_last_name(path), true};
    for (const std::string_view each : paths) folder.add(each);
    add_folder(folder, {}, listings_.size() == 1);
  }

  /// `path` ends with '/', unless it is empty.
  void add_folder(const Entry& folder, const std::string& path, bool is_all_there_is) {
    if (!is_group(folder, is_all_there_is)) {
      const std::string id = id_of_folder(path.empty() ? listings_[listing_].path : folder.name);
      folder.has_submission ? add_files(folder, path, id)
                            : add(path + std::string(kSubmissionName), id, true);
      return;
    }
    // Among several students, "bin" is somebody's name.
    const bool has_several = Signs(folder).holders > 1;
    for (const Entry& entry : folder.contents) {
      const std::string inner = path + std::string(entry.name);
      if (has_several ? entry.is_visible_folder() : entry.could_be_a_student()) {
        add_folder(entry, inner + '/', false);
      } else if (entry.has_submission) {
        entry.is_folder ? add_files(entry, inner + '/', {}) : add(inner, {});
      }
    }
  }

  void add_files(const Entry& folder, const std::string& path, const std::string& id) {
    for (const Entry& entry : folder.contents) {
      if (!entry.has_submission) continue;
      const std::string inner = path + std::string(entry.name);
      entry.is_folder ? add_files(entry, inner + '/', id) : add(inner, id);
    }
  }

  void add(std::string path, std::string id, bool is_missing = false) {
    found_.push_back({listing_, std::move(path), std::move(id), is_missing});
  }

  std::span<const Listing> listings_;
  std::size_t listing_ = 0;
  std::vector<Submission> found_;
};

}  // namespace

bool is_submission_name(std::string_view name) { return in_lower_case(name) == kSubmissionName; }

std::vector<Submission> find_submissions(std::span<const Listing> listings) {
  return Roster(listings).find();
}

}  // namespace sudoku::internal
