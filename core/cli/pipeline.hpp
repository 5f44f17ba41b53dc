#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>

namespace sudoku::internal {

/// Names one of the caller's reusable chunk buffers. A chunk keeps its slot through all stages.
using Slot = std::size_t;

enum class Taken : std::uint8_t { more, last };

struct Stages {
  /// Fills the slot with the next piece of work. Runs on one thread at a time.
  std::function<Taken(Slot)> take;
  /// Runs on many threads at once.
  std::function<void(Slot)> work;
  /// Runs on one thread at a time, in the order of taking.
  std::function<void(Slot)> deliver;
};

/// Passes chunks through the stages on up to `threads` threads, the caller's among them.
///
/// No thread waits for its turn to deliver: it leaves its chunk behind and takes another, and the
/// thread that completes the oldest chunk delivers all that are ready. Threads start only as work
/// for them appears. The first exception from a stage ends the run and is thrown again here.
void run_in_order(const Stages& stages, std::size_t threads, std::size_t slots);

}  // namespace sudoku::internal
