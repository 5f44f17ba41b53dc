#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "board/instruction_set.hpp"
#include "solve/pieces.hpp"
#include "solve/puzzle_span.hpp"

// All the solutions of a puzzle, smallest first in reading order, as in ordered.hpp.
namespace sudoku::internal {

/// The lists of many puzzles at once, for those that are short.
class ShortLists {
 public:
  static constexpr std::size_t kLongest = 31;

  void find(PuzzleSpan puzzles, InstructionSet set = best_instruction_set());
  /// Nothing if puzzle k has more than kLongest solutions.
  std::optional<std::span<const Grid>> list(std::size_t k) const;

 private:
  std::vector<Grid> solutions_;
  std::vector<std::size_t> starts_;
  std::vector<std::uint64_t> counts_;
  std::vector<Grid> gathered_;
};

/// One list of any length, a few thousand solutions at a time, in constant memory.
class SolutionList {
 public:
  /// It ends after `limit` solutions, at least 1.
  SolutionList(const PencilMarks& puzzle, std::uint64_t limit,
               InstructionSet set = best_instruction_set());

  /// Empty at the end. Valid until the next call.
  std::span<const Grid> next();
  /// Once the last solutions are out: whether the puzzle has more than the limit.
  bool was_cut() const { return was_cut_; }

 private:
  /// Fills gathered_, and returns how many; that is all of it if there may be more.
  std::size_t gather(const PencilMarks& puzzle);
  std::size_t gather_next_piece();

  PencilMarks puzzle_;
  std::uint64_t left_;
  InstructionSet set_;
  bool ended_ = false;
  bool was_cut_ = false;
  std::optional<Pieces> pieces_;  // once the whole puzzle has proved too large
  std::vector<Grid> gathered_;
  std::vector<Grid> sorted_;
};

}  // namespace sudoku::internal
