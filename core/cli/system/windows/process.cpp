#include "cli/system/process.hpp"

#include <algorithm>
#include <thread>

#include "cli/system/windows/support.hpp"

namespace sudoku::internal {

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
