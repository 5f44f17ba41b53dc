#include "cli/system/process.hpp"

#include <fcntl.h>
#include <sched.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <thread>

namespace sudoku::internal {

void prepare_process() {
  std::signal(SIGXFSZ, SIG_IGN);
  // A closed standard stream would pass its number to our next file, and messages would land in
  // it. Each stand-in is opened the wrong way round, so that using it still fails.
  for (const int descriptor : {STDIN_FILENO, STDOUT_FILENO, STDERR_FILENO}) {
    if (fcntl(descriptor, F_GETFD) < 0) {
      open("/dev/null", descriptor == STDIN_FILENO ? O_WRONLY : O_RDONLY);
    }
  }
}

std::size_t usable_cores() {
#ifdef __linux__
  cpu_set_t allowed;
  if (sched_getaffinity(0, sizeof allowed, &allowed) == 0) {
    return static_cast<std::size_t>(CPU_COUNT(&allowed));
  }
#endif
  return std::max(1U, std::thread::hardware_concurrency());
}

std::optional<std::string> environment_variable(const char* name) {
  const char* const value = std::getenv(name);
  if (value == nullptr || *value == '\0') return std::nullopt;
  return value;
}

std::vector<std::string> expand_wildcards(const std::string& name) { return {name}; }

bool system_prefers_chinese() { return false; }

std::string as_captured(std::string_view message) { return std::string(message); }

void write_standard_error(std::string_view text) {
  std::fwrite(text.data(), 1, text.size(), stderr);
}

bool standard_error_is_terminal() { return isatty(STDERR_FILENO) != 0; }

}  // namespace sudoku::internal
