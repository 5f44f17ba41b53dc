#include "logic/candidate_grid.hpp"

#include <cassert>

namespace sudoku::internal {

CandidateGrid::CandidateGrid(const Grid& digits) : digits_(digits) {
  std::array<CellSet, kSide + 1> taken{};
  for (Cell cell = 0; cell < kCells; ++cell) {
    taken[digits[cell]] |= kPeers[cell];
    blanks_ |= digits[cell] == kBlank ? CellSet::of(cell) : CellSet();
  }
  for (const Digit digit : DigitSet::all()) {
    places_[digit - 1] = blanks_ - taken[digit];
    for (const Cell cell : places(digit)) toggle(cell, digit);
  }
}

CandidateGrid::CandidateGrid(const Grid& digits, const PencilMarks& marks) : CandidateGrid(digits) {
  for (const Cell cell : blanks_) {
    if (marks[cell].empty()) continue;
    for (const Digit digit : candidates(cell) - marks[cell]) remove(cell, digit);
  }
}

SlotTable CandidateGrid::candidates_in(Unit unit) const {
  SlotTable table;
  for (int slot = 0; slot < kSide; ++slot) {
    table[slot] = static_cast<std::uint16_t>(candidates_[kUnitCells[unit][slot]].bits());
  }
  return table;
}

CellSet CandidateGrid::cells_with(int count) const {
  assert(count >= 1 && count <= 3);
  std::array<CellSet, 4> more_than{};
  for (const CellSet places : places_) {
    for (int level = 3; level > 0; --level) more_than[level] |= more_than[level - 1] & places;
    more_than[0] |= places;
  }
  return more_than[count - 1] - more_than[count];
}

void CandidateGrid::place(Cell cell, Digit digit) {
  digits_[cell] = digit;
  blanks_.erase(cell);
  for (const Digit candidate : candidates(cell)) remove(cell, candidate);
  for (const Cell peer : kPeers[cell] & places(digit)) remove(peer, digit);
}

void CandidateGrid::remove(Cell cell, Digit digit) {
  if (!candidates(cell).contains(digit)) return;
  places_[digit - 1].erase(cell);
  toggle(cell, digit);
  changes_.add({CellSet::of(cell), kSeats[cell].unit_mask, DigitSet::of(digit)});
}

void CandidateGrid::toggle(Cell cell, Digit digit) {
  candidates_[cell] = DigitSet::from_bits(candidates_[cell].bits() ^ DigitSet::of(digit).bits());
  const Seats& seats = kSeats[cell];
  for (int rank = 0; rank < 3; ++rank) {
    places_in_[seats.units[rank]][digit - 1] ^= seats.slots[rank];
  }
}

CandidateGrid puzzle_candidates(const Position& position) {
  return {position.givens, position.marks_are_puzzle ? position.marks : PencilMarks{}};
}

Mistakes find_mistakes(const CandidateGrid& position, const Grid& solution) {
  Mistakes mistakes;
  for (Cell cell = 0; cell < kCells; ++cell) {
    const Digit digit = position.digits()[cell];
    if (digit != kBlank) {
      if (digit != solution[cell]) mistakes.wrong_digits.insert(cell);
    } else if (!position.candidates(cell).contains(solution[cell])) {
      mistakes.wrong_marks.insert(cell);
    }
  }
  // A wrong digit takes right candidates from its peers, which is no fault of their marks.
  if (!mistakes.wrong_digits.empty()) mistakes.wrong_marks = {};
  return mistakes;
}

CellSet CandidateSet::cells() const {
  CellSet cells;
  for (const CellSet places : places_) cells |= places;
  return cells;
}

DigitSet CandidateSet::digits() const {
  DigitSet digits;
  for (const Digit digit : DigitSet::all()) {
    if (!places(digit).empty()) digits.insert(digit);
  }
  return digits;
}

DigitSet CandidateSet::digits_in(Cell cell) const {
  DigitSet digits;
  for (const Digit digit : DigitSet::all()) {
    if (contains({cell, digit})) digits.insert(digit);
  }
  return digits;
}

std::vector<Candidate> CandidateSet::list() const {
  std::vector<Candidate> candidates;
  for (const Cell cell : cells()) {
    for (const Digit digit : digits_in(cell)) candidates.push_back({cell, digit});
  }
  return candidates;
}

void CandidateSet::remove_from(CandidateGrid& position) const {
  for (const Digit digit : DigitSet::all()) {
    for (const Cell cell : places(digit)) position.remove(cell, digit);
  }
}

}  // namespace sudoku::internal
