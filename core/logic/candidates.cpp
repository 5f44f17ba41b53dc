#include "logic/candidates.hpp"

namespace sudoku::internal {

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
