#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <exception>
#include <functional>
#include <thread>

#include "python/convert.hpp"

namespace sudoku::internal::python {

/// Runs long work without the GIL. Meanwhile the caller's thread, and only that, goes back to
/// Python now and then: to run its signal handlers, and to tell the progress.
class Watch {
 public:
  /// `progress` is None, or takes what is done and the total.
  explicit Watch(nb::handle progress = nb::none(), std::uint64_t total = 0)
      : progress_(progress), total_(total) {}

  /// Work that waits for threads must run `apart`, on a thread of its own. An exception from
  /// Python is thrown here, once the work has ended.
  void run(const std::function<void()>& work, bool apart = false);

  // Any thread may call these.
  /// False once Python has raised an exception.
  bool goes_on();
  void add_done(std::uint64_t count) { done_ += count; }

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr std::chrono::milliseconds kInterval{50};

  void visit_python();

  nb::handle progress_;
  std::uint64_t total_;
  std::atomic<std::uint64_t> done_ = 0;
  std::atomic<bool> has_stopped_ = false;
  std::exception_ptr raised_;
  std::thread::id caller_ = std::this_thread::get_id();
  Clock::time_point next_visit_ = Clock::now() + kInterval;
  PyThreadState* state_ = nullptr;
};

}  // namespace sudoku::internal::python
