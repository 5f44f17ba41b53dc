#pragma once

#include "jobs/reading.hpp"

namespace sudoku::internal {

/// Waits for an input's first bytes, which tell whether it is a picture. Gives a picture's puzzles,
/// or why it has none; and all of anything else, from the start. `size` is a file's, if known.
Input peek(ByteSource source, std::uint64_t size = 0);

}  // namespace sudoku::internal
