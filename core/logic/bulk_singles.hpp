#pragma once

#include <array>
#include <cstdint>

#include "logic/position.hpp"

namespace sudoku::internal {

/// Each kind includes those before it.
enum class Singles : std::uint8_t { last_values, hidden_in_boxes, hidden, naked };

/// Fills singles on nine bitboards, without a step for each. The order in which singles are taken
/// does not change where they end, so a rating comes out the same as step by step.
class BulkSingles {
 public:
  BulkSingles(const Grid& puzzle, const Grid& solution);
  BulkSingles(const Position& position, const Grid& solution);

  CellSet blanks() const { return blanks_; }

  /// Goes on until no single of these kinds is left.
  void fill(Singles kinds);
  /// Gives the cell its digit from the solution.
  void fill(Cell cell) {
    blanks_.erase(cell);
    places_[solution_[cell]] -= kPeers[cell];
  }

 private:
  template <Singles kKinds>
  void fill_all();
  template <Singles kKinds>
  bool is_single_in_a_unit(Cell cell) const;
  CellSet naked_singles() const;

  const Grid& solution_;
  CellSet blanks_;
  std::array<CellSet, kSide + 1> places_{};  // by digit; true only within blanks_
};

}  // namespace sudoku::internal
