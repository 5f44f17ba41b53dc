#pragma once

#include <cstdint>
#include <vector>

#include "board/instruction_set.hpp"
#include "board/position.hpp"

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

}  // namespace sudoku::internal
