#pragma once

#include "jobs/reading.hpp"

namespace sudoku::internal {

/// Waits for an input's first bytes, which tell whether it is a PNG or a JPEG. Gives a picture's
/// puzzle, or why it has none; and all of anything else, from the start.
Input peek(ByteSource source);

}  // namespace sudoku::internal
