#pragma once

#include <array>
#include <span>

#include "variant/logic/candidate_board.hpp"
#include "variant/logic/deduction.hpp"

namespace sudoku::internal::variant::finders {

/// Up to so many cells, every way to fill them is tried, and their digits need not differ.
inline constexpr int kSmallSum = 4;

/// Blanks that add up to a total, with a copy of their candidates.
struct Sum {
  int total = 0;
  int count = 0;
  std::array<Cell, kLargestSize> cells;
  std::array<DigitMask, kLargestSize> candidates;
  /// Bit j of entry i, for j < i: those two cells may have the same digit.
  std::array<SlotMask, kSmallSum> may_repeat{};

  explicit Sum(int sum) : total(sum) {}
  /// Of a cage's blanks.
  Sum(const CandidateBoard& board, Unit cage);

  void add(const CandidateBoard& board, Cell cell) {
    cells[count] = cell;
    candidates[count++] = board.candidates(cell);
  }
  /// Fills in may_repeat. False if digits may repeat among more cells than that has room for.
  bool allow_repeats(const UnitTable& units);

  /// Keeps the candidates that some way to make the total has. Returns those of `asked` that every
  /// way has. A sum with too many combinations to go through stays as it is.
  DigitMask narrow(DigitMask asked = 0);
  /// The same for different digits, by these combinations alone.
  DigitMask narrow_to(std::span<const DigitMask> combinations, DigitMask asked = 0);

  /// `digits` are those that the cells could have if they had all their candidates.
  Addends describe(DigitMask digits) const;
  /// None if digits may repeat, or if there are too many to go through.
  std::vector<DigitMask> list_combinations() const;
};

}  // namespace sudoku::internal::variant::finders
