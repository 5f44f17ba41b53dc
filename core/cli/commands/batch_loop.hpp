#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

#include "cli/arguments/options.hpp"
#include "cli/output.hpp"
#include "cli/pace.hpp"
#include "cli/pipeline.hpp"
#include "cli/system/file.hpp"

namespace sudoku::internal {

/// A batch of a file's puzzles on its way through the threads.
struct BatchWork {
  /// Below Pace::slots(), for whatever else a command keeps with each batch.
  Slot slot = 0;
  /// From 0, in the order of the file.
  std::uint64_t turn = 0;
  Batch batch;
  std::vector<std::uint64_t> gaps;
  bool opens_file = false;
  /// Of the input, up to the end of this batch, where that is known.
  std::optional<double> fraction;
  BatchOutput output;
  /// Set by `work` to get smaller batches, however quick this one was.
  bool is_too_large = false;
};

struct BatchStages {
  /// Runs on many threads at once.
  std::function<void(BatchWork&)> work;
  /// Runs on one thread at a time, in order.
  std::function<void(BatchWork&)> deliver;
};

/// Reads the input to its end, and closes it, as Windows cannot replace an open file. It only looks
/// at the output, which must not replace a picture.
void run_through(File input, const Output& output, const BatchStages& stages, Pace& pace,
                 const Options& options);

}  // namespace sudoku::internal
