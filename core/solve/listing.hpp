#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <vector>

#include "board/instruction_set.hpp"
#include "board/position.hpp"
#include "solve/puzzle_span.hpp"

// All the solutions of a puzzle, smallest first in reading order, as in ordered.hpp.
namespace sudoku::internal {

/// Cuts a puzzle that has very many solutions into puzzles that have few, by filling its first
/// cells in every way that can be solved. Each solution belongs to one piece, and the pieces come
/// in reading order. It learns from their sizes how many cells to fill.
class Pieces {
 public:
  /// Pieces should have well under `most` solutions. The first ones have the fewest.
  Pieces(const PencilMarks& puzzle, std::uint64_t most, InstructionSet set);

  /// The first piece that is not finished, or null when all are. Valid until the next call.
  const PencilMarks* front();
  void finish_front(std::uint64_t solutions);
  /// For a piece that proved too large.
  void split_front();

 private:
  struct Piece {
    PencilMarks marks{};
    Cell first_open = 0;   // kCells if there is none
    Cell last_choice = 0;  // the last cell filled that could have had another digit
  };

  /// Returns how many pieces took its place.
  std::size_t fill_first_open_cell();

  std::vector<Piece> waiting_;  // the front is last; at most eight for each cell
  Cell fill_before_ = kCells;
  std::uint64_t most_;
  InstructionSet set_;
};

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

/// count_batch reaches this many solutions in a small part of a second.
inline constexpr std::uint64_t kShortCount = 1U << 18U;

/// Counts up to `limit`, and tells how many it has found after each few hundred thousand. If
/// `on_progress` returns false, the count stops there, and its result means nothing.
std::uint64_t count_with_progress(const PencilMarks& puzzle, std::uint64_t limit,
                                  const std::function<bool(std::uint64_t found)>& on_progress,
                                  InstructionSet set = best_instruction_set());

}  // namespace sudoku::internal
