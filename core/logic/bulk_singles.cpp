#include "logic/bulk_singles.hpp"

namespace sudoku::internal {

BulkSingles::BulkSingles(const Grid& puzzle, const Grid& solution) : solution_(solution) {
  places_.fill(CellSet::all());
  for (Cell cell = 0; cell < kCells; ++cell) {
    places_[puzzle[cell]] -= kPeers[cell];  // entry 0 takes the blanks, to save a branch
    blanks_ |= puzzle[cell] == kBlank ? CellSet::of(cell) : CellSet();
  }
}

BulkSingles::BulkSingles(const Position& position, const Grid& solution)
    : solution_(solution), blanks_(position.blanks()) {
  for (Digit digit = 1; digit <= kSide; ++digit) places_[digit] = position.places(digit);
}

template <Singles kKinds>
bool BulkSingles::is_single_in_a_unit(Cell cell) const {
  // Only the solution's digit can be a single, so no other needs a look.
  const CellSet others = blanks_ & kPeers[cell];
  const CellSet rivals = others & places_[solution_[cell]];
  const CellSet in_box = kKinds >= Singles::hidden_in_boxes ? rivals : others;
  const CellSet in_line = kKinds >= Singles::hidden ? rivals : others;
  const auto& units = kSeats[cell].units;
  return (in_box & kUnitSets[units[0]]).empty() || (in_line & kUnitSets[units[1]]).empty() ||
         (in_line & kUnitSets[units[2]]).empty();
}

CellSet BulkSingles::naked_singles() const {
  CellSet once;
  CellSet twice;
  for (Digit digit = 1; digit <= kSide; ++digit) {
    twice |= once & places_[digit];
    once |= places_[digit];
  }
  return blanks_ - twice;
}

template <Singles kKinds>
void BulkSingles::fill_all() {
  for (CellSet before; before != blanks_;) {
    before = blanks_;
    if constexpr (kKinds == Singles::naked) {
      for (const Cell cell : naked_singles()) fill(cell);
    }
    for (const Cell cell : blanks()) {
      if (is_single_in_a_unit<kKinds>(cell)) fill(cell);
    }
  }
}

void BulkSingles::fill(Singles kinds) {
  switch (kinds) {
    case Singles::last_values: return fill_all<Singles::last_values>();
    case Singles::hidden_in_boxes: return fill_all<Singles::hidden_in_boxes>();
    case Singles::hidden: return fill_all<Singles::hidden>();
    case Singles::naked: return fill_all<Singles::naked>();
  }
}

}  // namespace sudoku::internal
