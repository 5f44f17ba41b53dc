#include "jobs/puzzles.hpp"

#include <algorithm>

namespace sudoku::internal {

Position Puzzles::operator[](std::size_t k) const {
  const auto record = std::partition_point(full_records_.begin(), full_records_.end(),
                                           [k](const FullRecord& each) { return each.index < k; });
  const bool is_full = record != full_records_.end() && record->index == k;
  return is_full ? record->position : Position{givens_[k]};
}

Position tidied(Position position) {
  for (Cell cell = 0; cell < kCells; ++cell) {
    if (position.givens[cell] != kBlank) position.entries[cell] = kBlank;
    if ((position.givens[cell] | position.entries[cell]) != kBlank) position.marks[cell] = {};
  }
  return position;
}

Batch batch_of(const Position& position) {
  Batch batch;
  batch.grids = {position.givens};
  batch.lines = batch.numbers = {1};
  if (position != Position{position.givens}) batch.full_records = {{0, position}};
  return batch;
}

}  // namespace sudoku::internal
