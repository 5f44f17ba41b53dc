#include "python/watch.hpp"

#include <future>

namespace sudoku::internal::python {
namespace {

/// While Python shuts down, it ends a daemon thread that asks for the GIL by unwinding its stack,
/// which would abort the process. So that thread stays here.
void take_gil(PyThreadState* state) {
  try {
    PyEval_RestoreThread(state);
  } catch (...) {
    for (;;) std::this_thread::sleep_for(std::chrono::hours(1));
  }
}

}  // namespace

void Watch::run(const std::function<void()>& work, bool apart) {
  std::exception_ptr failure;
  state_ = PyEval_SaveThread();
  try {
    if (apart) {
      std::future<void> end = std::async(std::launch::async, work);
      while (end.wait_for(interval_) != std::future_status::ready) goes_on();
      end.get();
    } else {
      work();
    }
  } catch (...) {
    failure = std::current_exception();
  }
  take_gil(state_);
  if (raised_ || failure) std::rethrow_exception(raised_ ? raised_ : failure);
  if (chore_) chore_();
  if (!progress_.is_none()) progress_(done_.load(), total_);
}

bool Watch::goes_on() {
  if (!has_stopped_ && std::this_thread::get_id() == caller_ && Clock::now() >= next_visit_) {
    visit_python();
    next_visit_ = Clock::now() + interval_;
  }
  return !has_stopped_;
}

void Watch::visit_python() {
  take_gil(state_);
  try {
    heed_signals();
    if (chore_) chore_();
    if (!progress_.is_none() && Clock::now() >= next_report_) {
      next_report_ = Clock::now() + kReportInterval;
      progress_(done_.load(), total_);
    }
  } catch (const std::exception&) {
    raised_ = std::current_exception();
    has_stopped_ = true;
  }
  state_ = PyEval_SaveThread();
}

}  // namespace sudoku::internal::python
