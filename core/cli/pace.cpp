#include "cli/pace.hpp"

#include <algorithm>

namespace sudoku::internal {
namespace {

constexpr std::size_t kLargestBatch = 2048;
constexpr std::chrono::milliseconds kBatchTime{10};

struct Needs {
  std::size_t least_batch;
  std::size_t most_threads;
  /// More let the other threads run further ahead of one slow puzzle.
  std::size_t slots_per_thread;
  /// In all slots together.
  std::size_t most_puzzles;
};

Needs needs_of(Cost cost) {
  // By Cost. No disk takes grids faster than 24 threads make them, and each costs memory.
  constexpr auto kNeeds = std::to_array<Needs>({
      {1024, 24, 2, 24'000},
      {1024, 64, 2, 24'000},
      {1, 128, 8, 24'000},
      {1, 64, 2, 16},
      {1, 16, 2, 24'000},
  });
  return kNeeds[static_cast<std::size_t>(cost)];
}

}  // namespace

Pace::Pace(Cost cost, std::size_t threads)
    : threads_(std::min(threads, needs_of(cost).most_threads)),
      slots_(threads_ * needs_of(cost).slots_per_thread + 2),
      least_(needs_of(cost).least_batch),
      most_(std::clamp<std::size_t>(needs_of(cost).most_puzzles / slots_, 1, kLargestBatch)),
      size_(std::min(least_, most_)) {}

void Pace::record(std::size_t puzzles, std::chrono::steady_clock::duration taken) {
  std::size_t size = batch_size();
  if (taken > 2 * kBatchTime) {
    size = std::min(size, puzzles / 2);
  } else if (taken < kBatchTime / 2) {
    size = std::max(size, puzzles * 2);
  }
  size_.store(std::min(std::max(size, least_), most_), std::memory_order_relaxed);
}

}  // namespace sudoku::internal
