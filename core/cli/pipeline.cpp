#include "cli/pipeline.hpp"

#include <condition_variable>
#include <exception>
#include <mutex>
#include <optional>
#include <system_error>
#include <thread>
#include <utility>
#include <vector>

namespace sudoku::internal {
namespace {

class Pipeline {
 public:
  Pipeline(const Stages& stages, std::size_t threads, std::size_t slots)
      : stages_(stages), helpers_wanted_(threads - 1), ready_(slots) {
    for (Slot slot = slots; slot > 0; --slot) free_.push_back(slot - 1);
  }

  void run() {
    serve();
    std::vector<std::thread> helpers;
    {
      const std::lock_guard taking(take_mutex_);
      exhausted_ = true;
      helpers.swap(helpers_);
    }
    for (std::thread& helper : helpers) helper.join();
    if (failure_) std::rethrow_exception(failure_);
  }

 private:
  struct Ticket {
    Slot slot;
    std::uint64_t turn;
  };

  void serve() {
    try {
      while (const std::optional<Ticket> ticket = take()) {
        stages_.work(ticket->slot);
        hand_in(*ticket);
      }
    } catch (...) {
      const std::lock_guard lock(mutex_);
      if (!failure_) failure_ = std::current_exception();
      slot_freed_.notify_all();
    }
  }

  std::optional<Ticket> take() {
    const std::lock_guard taking(take_mutex_);
    const std::optional<Slot> slot = exhausted_ ? std::nullopt : wait_for_slot();
    if (!slot) return std::nullopt;
    exhausted_ = true;  // stays so if the stage throws
    exhausted_ = stages_.take(*slot) == Taken::last;
    if (!exhausted_ && helpers_.size() < helpers_wanted_) start_helper();
    return Ticket{*slot, taken_++};
  }

  std::optional<Slot> wait_for_slot() {
    std::unique_lock lock(mutex_);
    slot_freed_.wait(lock, [this] { return failure_ || !free_.empty(); });
    if (failure_) return std::nullopt;
    const Slot slot = free_.back();  // the last one freed is the likeliest to be in the cache
    free_.pop_back();
    return slot;
  }

  void start_helper() {
    try {
      helpers_.emplace_back([this] { serve(); });
    } catch (const std::system_error&) {
      helpers_wanted_ = helpers_.size();  // the system allows no more; go on with these
    }
  }

  void hand_in(Ticket ticket) {
    std::unique_lock lock(mutex_);
    ready_[ticket.turn % ready_.size()] = ticket.slot;
    // The oldest entry is emptied before its delivery and passed only after it, so other threads
    // find nothing to deliver meanwhile.
    while (!failure_) {
      const std::optional<Slot> slot = std::exchange(ready_[delivered_ % ready_.size()], {});
      if (!slot) break;
      lock.unlock();
      stages_.deliver(*slot);
      lock.lock();
      ++delivered_;
      free_.push_back(*slot);
      // Waking a thread costs the one that writes, which is the bottleneck whenever slots run out.
      if (2 * free_.size() >= ready_.size()) slot_freed_.notify_one();
    }
    slot_freed_.notify_one();
  }

  const Stages& stages_;

  std::mutex take_mutex_;  // guards this group
  std::vector<std::thread> helpers_;
  std::size_t helpers_wanted_;
  std::uint64_t taken_ = 0;
  bool exhausted_ = false;

  std::mutex mutex_;  // guards this group
  std::condition_variable slot_freed_;
  std::vector<Slot> free_;
  std::vector<std::optional<Slot>> ready_;  // a ring, indexed by turn
  std::uint64_t delivered_ = 0;
  std::exception_ptr failure_;
};

}  // namespace

void run_in_order(const Stages& stages, std::size_t threads, std::size_t slots) {
  Pipeline(stages, threads, slots).run();
}

}  // namespace sudoku::internal
