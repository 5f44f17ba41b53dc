#pragma once

#include <cstdint>
#include <functional>

#include "board/instruction_set.hpp"
#include "board/position.hpp"

namespace sudoku::internal {

/// count_batch reaches this many solutions in a small part of a second.
inline constexpr std::uint64_t kShortCount = 1U << 18U;

/// Counts up to `limit`, and tells how many it has found after each few hundred thousand.
std::uint64_t count_with_progress(const PencilMarks& puzzle, std::uint64_t limit,
                                  const std::function<void(std::uint64_t found)>& on_progress,
                                  InstructionSet set = best_instruction_set());

}  // namespace sudoku::internal
