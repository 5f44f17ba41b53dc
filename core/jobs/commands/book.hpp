#pragma once

#include "jobs/book_options.hpp"

// Jobs that gather puzzles, and write them as a book at the end.
namespace sudoku::internal::book {

/// Of the puzzles that `making` gives as values.
Job of_made_puzzles(Job making, Request& request);

/// Of the puzzles that are read. If it `sifts`, the rest of `converting` gives, as values, a record
/// with the index of each puzzle to keep.
Job of_read_puzzles(Job converting, bool sifts, Request& request);

}  // namespace sudoku::internal::book
