#pragma once

#include <optional>

#include "jobs/check/checker.hpp"
#include "jobs/reading.hpp"

namespace sudoku::internal {

struct Peeked {
  /// For a PNG or a JPEG: its puzzle, or why it has none.
  std::optional<Batch> picture;
  /// For anything else: all of it, from the start.
  ByteSource text;
};

/// Waits for an input's first bytes, which tell whether it is a picture, and reads it if it is.
Peeked peek(ByteSource source);

/// The same for both inputs of a check.
CheckInputs with_pictures_read(CheckInputs inputs);

}  // namespace sudoku::internal
