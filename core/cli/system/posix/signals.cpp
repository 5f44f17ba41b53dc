#include "cli/system/posix/signals.hpp"

#include <unistd.h>

#include <array>
#include <atomic>

namespace sudoku::internal {
namespace {

// The program's only mutable global: a signal handler can reach nothing else. A run has at most
// two outputs.
// NOLINTNEXTLINE(cppcoreguidelines-avoid-non-const-global-variables)
std::array<std::atomic<const char*>, 2> doomed_paths{};

void remove_and_end(int signal) {
  for (const auto& entry : doomed_paths) {
    if (const char* const path = entry.load()) unlink(path);
  }
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

void swap_entry(const char* from, const char* to) {
  for (auto& entry : doomed_paths) {
    const char* expected = from;
    if (entry.compare_exchange_strong(expected, to)) return;
  }
}

}  // namespace

void remove_on_signal(const std::string& path) {
  swap_entry(nullptr, path.c_str());
  for (const int signal : {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGPIPE, SIGXCPU, SIGABRT}) {
    // What the parent ignores, as nohup does, stays ignored.
    if (std::signal(signal, remove_and_end) == SIG_IGN) std::signal(signal, SIG_IGN);
  }
}

void spare_on_signal(const std::string& path) { swap_entry(path.c_str(), nullptr); }

SignalPause::SignalPause() {
  sigset_t all{};
  sigfillset(&all);
  pthread_sigmask(SIG_BLOCK, &all, &before_);
}

SignalPause::~SignalPause() { pthread_sigmask(SIG_SETMASK, &before_, nullptr); }

}  // namespace sudoku::internal
