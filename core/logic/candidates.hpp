#pragma once

#include <array>
#include <vector>

#include "logic/candidate_grid.hpp"

namespace sudoku::internal {

struct Candidate {
  Cell cell = 0;
  Digit digit = kBlank;

  bool operator==(const Candidate&) const = default;
};

class CandidateSet {
 public:
  CandidateSet() = default;
  /// Those of the position's candidates that are in `cells` and among `digits`.
  CandidateSet(const CandidateGrid& position, CellSet cells, DigitSet digits) {
    for (const Digit digit : digits) places_[digit - 1] = position.places(digit) & cells;
  }

  CellSet places(Digit digit) const { return places_[digit - 1]; }
  bool contains(Candidate candidate) const {
    return places(candidate.digit).contains(candidate.cell);
  }
  bool empty() const { return cells().empty(); }
  CellSet cells() const;
  DigitSet digits() const;
  DigitSet digits_in(Cell cell) const;
  /// By cell, then by digit.
  std::vector<Candidate> list() const;

  void insert(Candidate candidate) { places_[candidate.digit - 1].insert(candidate.cell); }
  void insert(CellSet cells, Digit digit) { places_[digit - 1] |= cells; }

  CandidateSet& operator|=(const CandidateSet& other) {
    for (int index = 0; index < kSide; ++index) places_[index] |= other.places_[index];
    return *this;
  }
  CandidateSet& operator&=(const CandidateSet& other) {
    for (int index = 0; index < kSide; ++index) places_[index] &= other.places_[index];
    return *this;
  }
  CandidateSet& operator-=(const CandidateSet& other) {
    for (int index = 0; index < kSide; ++index) places_[index] -= other.places_[index];
    return *this;
  }
  bool operator==(const CandidateSet&) const = default;

  void remove_from(CandidateGrid& position) const;

 private:
  std::array<CellSet, kSide> places_{};
};

}  // namespace sudoku::internal
