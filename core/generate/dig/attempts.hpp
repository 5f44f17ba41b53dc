#pragma once

#include <cstdint>
#include <vector>

#include "board/instruction_set.hpp"
#include "generate/dig/digger.hpp"
#include "generate/puzzles.hpp"

namespace sudoku::internal {

/// What a request means by "attempt a at puzzle i". Puzzle i is its first attempt that succeeds,
/// so attempts may be made in any order or together.
class Attempts {
 public:
  Attempts(const PuzzleRequest& request, InstructionSet set);

  /// The digger refers to this object.
  Digger start(std::uint64_t index, std::uint32_t attempt) const;
  bool succeeded(const Digger& finished, std::uint32_t attempt) const;

 private:
  PuzzleRequest request_;
  InstructionSet set_;
  DigRule rule_;
  std::vector<Orbit> orbits_;
  std::vector<int> blank_counts_;
};

}  // namespace sudoku::internal
