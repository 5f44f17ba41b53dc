#pragma once

#include <cstdint>
#include <stdexcept>

namespace sudoku::internal {

enum class ExitStatus : std::uint8_t {
  done = 0,
  /// The output is complete, but some puzzle was unsolvable or skipped, or the check failed.
  faults = 1,
  /// No file was changed.
  failed = 2,
};

/// Ends the run with ExitStatus::failed. The text is already in the user's language.
struct Failure : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// A failure that a usage hint follows.
struct UsageError : Failure {
  using Failure::Failure;
};

}  // namespace sudoku::internal
