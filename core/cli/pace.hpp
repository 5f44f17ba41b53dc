#pragma once

#include <atomic>
#include <chrono>
#include <cstddef>

#include "jobs/job.hpp"

namespace sudoku::internal {

/// How a job on a file is spread over threads. Large batches fill the solver's lanes; small ones
/// let a short file of slow puzzles use every core. Memory stays bounded at any thread count.
class Pace {
 public:
  Pace(Cost cost, std::size_t threads);

  std::size_t threads() const { return threads_; }
  std::size_t slots() const { return slots_; }
  std::size_t batch_size() const { return size_.load(std::memory_order_relaxed); }

  /// Adjusts batch_size(). Any thread may call it.
  void record(std::size_t puzzles, std::chrono::steady_clock::duration taken);

 private:
  std::size_t threads_;
  std::size_t slots_;
  std::size_t least_;
  std::size_t most_;
  std::atomic<std::size_t> size_;
};

}  // namespace sudoku::internal
