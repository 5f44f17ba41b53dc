#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>

#include "board/rules.hpp"
#include "text/language.hpp"

namespace sudoku::internal {

/// What a task found out about many puzzles. If it looks for solutions, each puzzle is counted
/// under one verdict.
struct Tally {
  std::uint64_t puzzles = 0;
  std::uint64_t clash = 0;
  std::uint64_t none = 0;
  std::uint64_t one = 0;
  std::uint64_t several = 0;
  /// Has a solution, and the task did not look for a second.
  std::uint64_t solved = 0;
  /// Puzzles that were written without the entries or marks that they came with.
  std::uint64_t stripped = 0;
  /// Puzzles by their rating in tenths, for rate and explain. A lower bound counts at its value.
  std::array<std::uint64_t, 128> ratings{};

  Tally& operator+=(const Tally& other);
  bool operator==(const Tally&) const = default;
};

/// A puzzle with no solution.
struct Unsolvable {
  std::uint64_t number = 0;
  std::uint64_t line = 0;
  std::optional<Clash> clash;
};

/// "puzzle 3 has no solution: ...", with no place in the file and no final stop.
std::string describe(const Unsolvable& puzzle, Language language);

}  // namespace sudoku::internal
