#pragma once

#include <cstddef>
#include <span>

#include "board/position.hpp"
#include "read/batch.hpp"

namespace sudoku::internal {

/// The puzzles that a job is about. Like a std::span, it owns nothing.
///
/// A puzzle is a position's givens, or its candidates where they are all that it has. Entries and a
/// player's marks change no solution, count, rating or explanation.
class Puzzles {
 public:
  Puzzles(std::span<const Grid> givens) : givens_(givens) {}  // NOLINT(*-explicit-*)
  Puzzles(const Batch& batch)                                 // NOLINT(*-explicit-*)
      : givens_(batch.grids), full_records_(batch.full_records) {}

  std::size_t size() const { return givens_.size(); }
  std::span<const Grid> givens() const { return givens_; }
  std::span<const FullRecord> full_records() const { return full_records_; }

  Position operator[](std::size_t k) const;

 private:
  std::span<const Grid> givens_;
  std::span<const FullRecord> full_records_;
};

/// Without the entries and marks in cells that are filled already, as a Position must be.
Position tidied(Position position);

/// A batch of one, for the jobs that take many.
Batch batch_of(const Position& position);

}  // namespace sudoku::internal
