#pragma once

#include <array>
#include <utility>
#include <vector>

#include "board/cell_set.hpp"
#include "board/digit_set.hpp"
#include "board/grid.hpp"
#include "board/position.hpp"
#include "logic/slots.hpp"

namespace sudoku::internal {

/// Where candidates have gone. A search that found nothing need only look again there.
struct Changes {
  CellSet cells;
  UnitMask units = 0;
  DigitSet digits;

  static constexpr Changes everywhere() { return {CellSet::all(), ~UnitMask{0}, DigitSet::all()}; }

  constexpr void add(const Changes& other) {
    cells |= other.cells;
    units |= other.units;
    digits |= other.digits;
  }
};

/// The digits on the board and the candidates of the other cells, by cell, by digit and by unit.
class CandidateGrid {
 public:
  /// Each blank gets every digit that none of its peers holds.
  explicit CandidateGrid(const Grid& digits);
  /// A player's position: a blank that has marks keeps only those of its candidates.
  CandidateGrid(const Grid& digits, const PencilMarks& marks);

  const Grid& digits() const { return digits_; }
  CellSet blanks() const { return blanks_; }
  bool is_full() const { return blanks_.empty(); }

  /// Empty for a filled cell.
  DigitSet candidates(Cell cell) const { return candidates_[cell]; }
  /// The cells that have the digit as a candidate.
  CellSet places(Digit digit) const { return places_[digit - 1]; }
  Slots places_in(Unit unit, Digit digit) const { return places_in_[unit][digit - 1]; }
  /// Entry d - 1 holds the places of digit d.
  const SlotTable& places_in(Unit unit) const { return places_in_[unit]; }
  /// Entry k holds the digit's places in unit k of that kind.
  SlotTable places_along(UnitKind kind, Digit digit) const {
    SlotTable table;
    for (int index = 0; index < kSide; ++index) {
      table[index] = places_in_[unit_of(kind, index)][digit - 1];
    }
    return table;
  }
  /// Entry k holds the candidates of the unit's cell k.
  SlotTable candidates_in(Unit unit) const;
  /// The cells that have exactly `count` candidates, from 1 to 3.
  CellSet cells_with(int count) const;

  void place(Cell cell, Digit digit);
  void remove(Cell cell, Digit digit);

  /// What has changed since the last call.
  Changes take_changes() { return std::exchange(changes_, {}); }

 private:
  /// By cell and by unit, but not by digit.
  void toggle(Cell cell, Digit digit);

  Grid digits_;
  CellSet blanks_;
  PencilMarks candidates_{};
  std::array<CellSet, kSide> places_{};
  std::array<SlotTable, kUnits> places_in_{};
  Changes changes_;
};

/// The puzzle alone: its givens, and its marks if they are the puzzle.
CandidateGrid puzzle_candidates(const Position& position);

/// Where a player has left the solution.
struct Mistakes {
  CellSet wrong_digits;
  CellSet wrong_marks;  // blanks whose candidates lack the right digit; empty if a digit is wrong

  bool empty() const { return wrong_digits.empty() && wrong_marks.empty(); }
};

Mistakes find_mistakes(const CandidateGrid& position, const Grid& solution);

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
