#pragma once

#include <span>
#include <string>
#include <vector>

#include "text/book/frame.hpp"

// The pages of puzzles and of answers: which boards go on each, and where.
namespace sudoku::internal::book {

struct BoardPage {
  std::span<const Puzzle> puzzles;
  /// How many it has room for.
  int places = 1;
  bool is_key = false;
  /// Whether the captions must tell the kinds apart.
  bool names_kinds = false;
};

/// Black, but for the lines between cells, which stand back from boxes and cages.
Pen pen_for(const variant::Position& position, const Frame& frame);

/// As many a page as the design says, or else as many as stay easy to fill in or to read.
std::vector<BoardPage> deal(std::span<const Puzzle> puzzles, bool is_key, bool names_kinds,
                            const Frame& frame);

/// `other_pages` has, for each of the page's puzzles, the page of its answer, or for an answer that
/// of its puzzle. Returns the smallest cell.
Length draw_boards(Sheet& sheet, int number, const BoardPage& page,
                   std::span<const int> other_pages, bool has_numbers, const Frame& frame);

/// The givens, with the rest of the solution as entries.
variant::Position solved(const Puzzle& puzzle);

}  // namespace sudoku::internal::book
