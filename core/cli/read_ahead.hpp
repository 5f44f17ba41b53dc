#pragma once

#include "jobs/reading.hpp"

namespace sudoku::internal {

/// The same batches, which another thread takes from `source` a little ahead of the caller. An
/// exception comes in its batch's turn. Destroying the result waits for a read that is under way,
/// so `source` should not be a pipe.
BatchSource read_ahead(BatchSource source);

}  // namespace sudoku::internal
