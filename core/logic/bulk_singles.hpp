#pragma once

#include <array>
#include <cstdint>

#include "logic/candidate_grid.hpp"

namespace sudoku::internal {

/// Each kind includes those before it.
enum class Singles : std::uint8_t { last_values, hidden_in_boxes, hidden, naked };

/// Fills every single on the board at once, again and again, without a step for each. The order
/// in which singles are taken does not change where they end, so a rating comes out the same.
///
/// A word holds a band: three rows of nine bits. A band's words for the nine digits lie side by
/// side, so that compilers turn the loops over digits into vector code.
class BulkSingles {
 public:
  using Bands = std::array<std::uint32_t, 3>;

  BulkSingles(const Grid& puzzle, const Grid& solution);

  /// Takes over the blanks and candidates of a position of the same puzzle.
  void load(const CandidateGrid& position);

  bool is_full() const { return (blanks_[0] | blanks_[1] | blanks_[2]) == 0; }
  CellSet blanks() const;
  /// Changes whenever a cell is filled, and is quicker to get than the blanks.
  Bands progress() const { return blanks_; }
  /// Fills in the position what has been filled here since it was loaded.
  void store(CandidateGrid& position, const Grid& solution) const;

  /// Goes on until no single of these kinds is left.
  void fill(Singles kinds);
  /// Gives the cell its digit from the solution.
  void fill(Cell cell) { blanks_[cell / kBandCells] &= ~(1U << (cell % kBandCells)); }

 private:
  static constexpr int kBandCells = 27;
  static constexpr int kLanes = 12;  // the digits, padded to whole vectors

  using DigitBands = std::array<std::array<std::uint32_t, kLanes>, 3>;

  template <Singles kKinds>
  Bands find_singles() const;
  template <Singles kKinds>
  void fill_all();

  Bands blanks_{};
  Bands loaded_{};      // the blanks of the latest position
  DigitBands right_{};  // where the solution has each digit
  DigitBands wrong_{};  // where else it may be, leaving aside what filled cells rule out
};

}  // namespace sudoku::internal
