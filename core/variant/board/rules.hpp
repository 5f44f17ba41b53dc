#pragma once

#include <array>
#include <cstdint>
#include <vector>

#include "board/grid.hpp"

// Every Sudoku but the classic 9x9: other sizes, more houses, and cages. A Cell counts in reading
// order, and a Digit runs from 1 to the size.

namespace sudoku::internal::variant {

inline constexpr std::array kSizes{4, 6, 8, 9, 10, 12, 16, 25};
inline constexpr int kLargestSize = kSizes.back();

/// Bit d - 1 stands for digit d.
using DigitMask = std::uint32_t;
/// Ascending.
using CellList = std::vector<Cell>;
/// A digit or kBlank for each cell.
using Digits = std::vector<Digit>;

/// Cells whose digits differ and add up to `sum`.
struct Cage {
  int sum = 0;
  CellList cells;

  bool operator==(const Cage&) const = default;
};

/// The height of a size's usual box, which is as near to a square as it can be, and never tall.
constexpr int usual_box_rows(int size) {
  int rows = 1;
  for (int divisor = 2; divisor * divisor <= size; ++divisor) {
    if (size % divisor == 0) rows = divisor;
  }
  return rows;
}

struct Rules {
  int size = kSide;
  /// The height of a box. It means nothing where there are regions.
  int box_rows = usual_box_rows(size);
  bool diagonal = false;
  bool windoku = false;
  /// For a jigsaw, each cell's region, numbered from 0 as they first appear. Else empty.
  std::vector<std::uint8_t> regions{};
  /// In the order of their first cells. They do not overlap, and need not cover the board.
  std::vector<Cage> cages{};

  int cells() const { return size * size; }
  int box_columns() const { return size / box_rows; }
  DigitMask all_digits() const { return (DigitMask{1} << size) - 1; }
  bool is_classic() const { return *this == Rules{}; }

  bool operator==(const Rules&) const = default;
};

/// A puzzle, and how far a player has come with it.
struct Position {
  Rules rules;
  Digits givens;
  /// Blank wherever there is a given. Empty if there are none.
  Digits entries{};
  /// A cell's 0 says nothing about it. Empty if there are none.
  std::vector<DigitMask> marks{};

  bool operator==(const Position&) const = default;
};

}  // namespace sudoku::internal::variant
