#include "cli/system/process.hpp"

#include <algorithm>
#include <thread>

#include "cli/system/windows/support.hpp"

namespace sudoku::internal {
namespace {

/// The wildcards before `from` are already gone.
void add_matches(const std::string& pattern, std::size_t from, std::vector<std::string>& matches) {
  constexpr const char* kSeparators = R"(\/:)";
  const std::size_t wildcard = pattern.find_first_of("*?", from);
  if (wildcard == std::string::npos) {
    // A student who lacks the file of class/*/sudoku.txt must still get a row.
    matches.push_back(pattern);
    return;
  }
  const std::string folder = pattern.substr(0, pattern.find_last_of(kSeparators, wildcard) + 1);
  const std::size_t end = std::min(pattern.find_first_of(kSeparators, wildcard), pattern.size());
  WIN32_FIND_DATAW found{};
  HANDLE search = FindFirstFileW(system_path(pattern.substr(0, end)).c_str(), &found);
  if (search == INVALID_HANDLE_VALUE) return;
  std::vector<std::string> paths;
  do {
    const bool is_folder = (found.dwFileAttributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
    const bool is_hidden =
        found.cFileName[0] == L'.' || (found.dwFileAttributes & FILE_ATTRIBUTE_HIDDEN) != 0;
    if (!is_hidden && (is_folder || end == pattern.size())) {
      paths.push_back(folder + to_utf8(found.cFileName));
    }
  } while (FindNextFileW(search, &found) != 0);
  FindClose(search);
  std::sort(paths.begin(), paths.end());
  for (const std::string& path : paths)
    add_matches(path + pattern.substr(end), path.size(), matches);
}

}  // namespace

// A missing drive must fail the call, not open a dialogue box.
void prepare_process() { SetErrorMode(SEM_FAILCRITICALERRORS); }

std::size_t usable_cores() { return std::max(1U, std::thread::hardware_concurrency()); }

std::optional<std::string> environment_variable(const char* name) {
  const std::wstring wide_name = to_wide(name);
  std::wstring value(GetEnvironmentVariableW(wide_name.c_str(), nullptr, 0), L'\0');
  value.resize(
      GetEnvironmentVariableW(wide_name.c_str(), value.data(), static_cast<DWORD>(value.size())));
  if (value.empty()) return std::nullopt;
  return to_utf8(value);
}

std::vector<std::string> expand_wildcards(const std::string& name) {
  constexpr std::string_view kLongPathPrefix = R"(\\?\)";
  std::vector<std::string> matches;
  add_matches(name, name.starts_with(kLongPathPrefix) ? kLongPathPrefix.size() : 0, matches);
  return matches.empty() ? std::vector{name} : matches;
}

bool system_prefers_chinese() { return PRIMARYLANGID(GetUserDefaultUILanguage()) == LANG_CHINESE; }

std::string as_captured(std::string_view message) {
  constexpr UINT kSimplifiedChinese = 936;
  // `chcp 65001` is how people ask for UTF-8.
  if (GetACP() != kSimplifiedChinese || GetConsoleOutputCP() == CP_UTF8)
    return std::string(message);
  return from_wide(to_wide(message), kSimplifiedChinese);
}

void write_standard_error(std::string_view text) {
  write_all(GetStdHandle(STD_ERROR_HANDLE),
            standard_error_is_terminal() ? std::string(text) : as_captured(text));
}

bool standard_error_is_terminal() { return is_console(GetStdHandle(STD_ERROR_HANDLE)); }

}  // namespace sudoku::internal
