#pragma once

#include <cstdint>

#include "jobs/job.hpp"

// The work of `list`. Its text has no bound, so it may leave a rest.
namespace sudoku::internal {

void write_lists(std::uint64_t limit, Piece& piece);
/// For Job::variant_work.
void write_variant_list(std::uint64_t limit, Language language, Piece& piece);

}  // namespace sudoku::internal
