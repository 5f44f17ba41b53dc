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
inline constexpr int kShortStack = 18;

template <typename V>
auto allocate_full_stacks() {
  // Not make_unique, which would clear stacks of which only the bottom is ever touched.
  using Stacks = LaneStacks<V, kDeepestStack + 1>;
  return std::unique_ptr<Stacks>(new Stacks);
}

/// Returns false, and leaves the search where it was, if it goes too deep for these stacks.
template <typename V, int depth, typename T>
bool finish_in_lanes(const Workload& work, const SoloSearch<T>& solo,
                     LaneStacks<V, depth>& stacks) {
  if (solo.descent().depth >= depth) return false;
  std::uint64_t& count = work.counts[solo.descent().puzzle];
  const std::uint64_t count_before = count;
  BatchSearch<V> helpers(work, stacks);
  helpers.take_over(solo);
  if (helpers.play_all()) return true;
  count = count_before;
  return false;
}

/// Not inlined, so that an easy puzzle does not pay for its large stack frame.
template <typename V, typename T>
SUDOKU_NOINLINE void finish_with_helpers(const Workload& work, const SoloSearch<T>& solo) {
  LaneStacks<V, kShortStack> stacks;
  if (!finish_in_lanes(work, solo, stacks)) finish_in_lanes(work, solo, *allocate_full_stacks<V>());
}

/// Batches run on V. A lone puzzle runs on T, and if it is hard, on the lanes of Helpers.
template <typename V, typename T, typename Helpers = V>
void run_on(const Workload& work) {
  if (work.size > kMostSoloPuzzles) {
    const auto stacks = allocate_full_stacks<V>();
    BatchSearch<V>(work, *stacks).play_all();
    return;
  }
  for (std::size_t puzzle = 0; puzzle < work.size; ++puzzle) {
    SoloSearch<T> solo(work, puzzle);
    if (!solo.play(kBackUpsBeforeHelp)) finish_with_helpers<Helpers>(work, solo);
  }
}

}  // namespace sudoku::internal::kernel
