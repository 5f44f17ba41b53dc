#include "cli/read_ahead.hpp"

#include <array>
#include <condition_variable>
#include <exception>
#include <memory>
#include <mutex>
#include <system_error>
#include <thread>
#include <utility>

namespace sudoku::internal {
namespace {

class ReadAhead {
 public:
  explicit ReadAhead(BatchSource source) : source_(std::move(source)) {}
  ReadAhead(const ReadAhead&) = delete;
  ReadAhead& operator=(const ReadAhead&) = delete;

  ~ReadAhead() {
    {
      const std::lock_guard lock(mutex_);
      is_abandoned_ = true;
    }
    changed_.notify_one();
    thread_.join();
  }

  bool take(Batch& batch) {
    std::unique_lock lock(mutex_);
    if (waiting() == 0) changed_.wait(lock, [this] { return has_ended_ || waiting() >= kHalf; });
    if (waiting() == 0) std::rethrow_exception(failure_);
    std::swap(batch, ring_[taken_++ % ring_.size()]);
    if (waiting() == kHalf) changed_.notify_one();
    return waiting() > 0 || !has_ended_ || failure_;
  }

 private:
  /// Waking a thread takes as long as a batch does, so each sleeps until it has this many to do.
  static constexpr std::size_t kHalf = 16;

  std::size_t waiting() const { return read_ - taken_; }

  void read_all() {
    std::unique_lock lock(mutex_, std::defer_lock);
    try {
      for (bool has_more = true; has_more; lock.unlock()) {
        has_more = source_(ring_[read_ % ring_.size()]);
        lock.lock();
        ++read_;
        has_ended_ = !has_more;
        if (has_ended_ || waiting() == kHalf) changed_.notify_one();
        if (has_more && waiting() == ring_.size()) {
          changed_.wait(lock, [this] { return is_abandoned_ || waiting() <= kHalf; });
        }
        has_more &= !is_abandoned_;
      }
    } catch (...) {
      lock.lock();
      failure_ = std::current_exception();
      has_ended_ = true;
      changed_.notify_one();
    }
  }

  BatchSource source_;
  std::array<Batch, 2 * kHalf> ring_;

  std::mutex mutex_;  // guards this group
  std::condition_variable changed_;
  std::size_t read_ = 0;
  std::size_t taken_ = 0;
  bool has_ended_ = false;
  bool is_abandoned_ = false;
  std::exception_ptr failure_;

  std::thread thread_{[this] { read_all(); }};
};

}  // namespace

BatchSource read_ahead(BatchSource source) {
  try {
    return [ahead = std::make_shared<ReadAhead>(source)](Batch& next) { return ahead->take(next); };
  } catch (const std::system_error&) {
    return source;  // the system allows no more threads
  }
}

}  // namespace sudoku::internal
