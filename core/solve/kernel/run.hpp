#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>

#include "solve/kernel/batch/search.hpp"
#include "solve/kernel/solo/search.hpp"

// Which kernel takes which work. A puzzle's course is the same in both, so only speed decides.
namespace sudoku::internal::kernel {

/// Up to this many puzzles are quicker one by one than in mostly idle lanes.
inline constexpr std::size_t kMostSoloPuzzles = 4;
/// A puzzle that has backed up this often is likely to have work for many lanes.
inline constexpr int kBackUpsBeforeHelp = 6;
/// Deep enough for the hardest proper puzzles, and small enough for any thread's stack.
inline constexpr int kHelpersDepth = 18;

/// Returns false, and leaves the search where it was, if that goes too deep for the helpers.
template <typename V, typename T>
SUDOKU_NOINLINE bool finish_with_helpers(const Workload& work, const SoloSearch<T>& solo) {
  if (solo.descent().depth + kMostSavesPerGuess > kHelpersDepth) return false;
  std::uint64_t& count = work.counts[solo.descent().puzzle];
  const std::uint64_t count_before = count;
  LaneStacks<V, kHelpersDepth> stacks;
  BatchSearch<V> helpers(work, stacks);
  helpers.take_over(solo);
  if (helpers.play_all()) return true;
  count = count_before;
  return false;
}

/// Batches run on V. A lone puzzle runs on T, and if it is hard, on the lanes of Helpers.
template <typename V, typename T, typename Helpers = V>
void run_on(const Workload& work) {
  if (work.size > kMostSoloPuzzles) {
    // Not make_unique, which would clear stacks of which only the bottom is ever touched.
    using Stacks = LaneStacks<V, kDeepestStack + kMostSavesPerGuess>;
    const std::unique_ptr<Stacks> stacks(new Stacks);
    BatchSearch<V>(work, *stacks).play_all();
    return;
  }
  for (std::size_t puzzle = 0; puzzle < work.size; ++puzzle) {
    SoloSearch<T> solo(work, puzzle);
    if (solo.play(kBackUpsBeforeHelp) || finish_with_helpers<Helpers>(work, solo)) continue;
    solo.play(INT64_MAX);
  }
}

}  // namespace sudoku::internal::kernel
