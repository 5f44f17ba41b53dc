#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <exception>
#include <functional>
#include <thread>
#include <utility>

#include "python/convert.hpp"

namespace sudoku::internal::python {

/// Runs long work without the GIL. Meanwhile the caller's thread, and only that, goes back to
/// Python now and then: to run its signal handlers, and to tell the progress.
class Watch {
 public:
  /// `progress` is None, or takes what is done and the total. `chore` is work that needs the GIL.
  explicit Watch(nb::handle progress = nb::none(), std::uint64_t total = 0,
                 std::function<void()> chore = {})
      : progress_(progress), total_(total), chore_(std::move(chore)) {}

  /// Work that waits for threads must run `apart`, on a thread of its own. An exception from
  /// Python is thrown here, once the work has ended.
  void run(const std::function<void()>& work, bool apart = false);

  // Any thread may call these.
  /// False once Python has raised an exception.
  bool goes_on();
  void add_done(std::uint64_t count) { done_ += count; }

 private:
  using Clock = std::chrono::steady_clock;
  static constexpr std::chrono::milliseconds kReportInterval{50};
  static constexpr std::chrono::milliseconds kChoreInterval{1};

  void visit_python();

  nb::handle progress_;
  std::uint64_t total_;
  std::function<void()> chore_;
  std::chrono::milliseconds interval_ = chore_ ? kChoreInterval : kReportInterval;
  std::atomic<std::uint64_t> done_ = 0;
  std::atomic<bool> has_stopped_ = false;
  std::exception_ptr raised_;
  std::thread::id caller_ = std::this_thread::get_id();
  Clock::time_point next_visit_ = Clock::now() + interval_;
  Clock::time_point next_report_ = Clock::now() + kReportInterval;
  PyThreadState* state_ = nullptr;
};

}  // namespace sudoku::internal::python
