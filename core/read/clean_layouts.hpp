#pragma once

#include <cstdint>
#include <string_view>

#include "read/batch.hpp"

// The fast paths. Each takes whole records off the start of `bytes` for as long as they are
// exactly in its layout, and gives what the recognisers would give for them.
namespace sudoku::internal::reading {

/// The line and the number of the next record.
struct Progress {
  std::uint64_t line = 1;
  std::uint64_t number = 1;
};

/// Lines of 81 cells. Returns whether it took any.
bool take_clean_lines(std::string_view& bytes, Progress& progress, Batch& batch);
/// Nine rows of nine cells with single spaces, then an empty line. Returns whether it took any.
bool take_course_grids(std::string_view& bytes, Progress& progress, Batch& batch);

}  // namespace sudoku::internal::reading
