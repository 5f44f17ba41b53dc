#pragma once

#include <csignal>
#include <string>

namespace sudoku::internal {

/// Removes the file if a signal ends the process. `path` must live, unchanged, until it is spared.
void remove_on_signal(const std::string& path);
void spare_on_signal(const std::string& path);

/// Holds back signals from this thread while it lives, for steps that must not be parted.
class SignalPause {
 public:
  SignalPause();
  SignalPause(const SignalPause&) = delete;
  SignalPause& operator=(const SignalPause&) = delete;
  ~SignalPause();

 private:
  sigset_t before_{};
};

}  // namespace sudoku::internal
