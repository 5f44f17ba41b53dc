#pragma once

#include <array>
#include <memory>
#include <span>
#include <vector>

#include "logic/candidate_grid.hpp"
#include "variant/logic/unit_table.hpp"

namespace sudoku::internal::variant {

/// The digits on the board and the candidates of the other cells, by cell and by unit.
class CandidateBoard {
 public:
  /// It must be loaded before it is used.
  explicit CandidateBoard(std::shared_ptr<const UnitTable> units);
  /// With the givens and the entries.
  explicit CandidateBoard(const Position& position, bool keeps_to_marks = true);

  /// Each blank gets every digit that no cell in its sight holds, or those of them that it has as
  /// marks. Sums play no part.
  void load(const Digits& digits, std::span<const DigitMask> marks = {});

  const UnitTable& units() const { return *units_; }
  const std::shared_ptr<const UnitTable>& shared_units() const { return units_; }
  const Digits& digits() const { return digits_; }
  int blank_count() const { return blank_count_; }
  bool is_full() const { return blank_count_ == 0; }

  /// None for a filled cell.
  DigitMask candidates(Cell cell) const { return candidates_[cell]; }
  std::span<const DigitMask> candidates() const { return candidates_; }
  SlotMask places(Unit unit, Digit digit) const { return states_[unit].places[digit - 1]; }
  /// Entry d - 1 is for digit d. Zeros fill it up to whole vectors of four, for loops without a
  /// branch.
  std::span<const SlotMask> places(Unit unit) const {
    return std::span(states_[unit].places).first((units_->size() + 3U) & ~3U);
  }
  SlotMask blanks(Unit unit) const { return states_[unit].blanks; }
  /// The digits that are not in the unit yet.
  DigitMask missing(Unit unit) const { return states_[unit].missing; }
  /// What its blanks add up to.
  int rest(Unit unit) const { return states_[unit].rest; }

  /// The digit must be a candidate.
  void place(Cell cell, Digit digit);
  /// The digits must be candidates.
  void remove(Cell cell, DigitMask digits);

  /// Starts a new period and returns its number, which is above 0.
  int tick() { return ++period_; }
  /// Whether the unit has lost a candidate in that period or later. Always true of period 0.
  bool has_changed(Unit unit, int since) const { return states_[unit].changed >= since; }

 private:
  struct UnitState {
    SlotMask blanks = 0;
    DigitMask missing = 0;
    int rest = 0;
    int changed = 0;
    std::array<SlotMask, 28> places{};  // 128 bytes in all
  };

  std::shared_ptr<const UnitTable> units_;
  Digits digits_;
  std::vector<DigitMask> candidates_;
  std::vector<UnitState> states_;
  int blank_count_ = 0;
  int period_ = 0;
};

}  // namespace sudoku::internal::variant
