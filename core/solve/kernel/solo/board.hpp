#pragma once

#include <array>

#include "solve/kernel/rules.hpp"

// One position across the lanes. A vector (T) has four lanes for each of three boxes that share no
// line, one from each band. Three such vectors hold those boxes, and three diagonals the grid:
//
//    diagonal of each box     vector of each cell      lanes of a vector
//
//         0  1  2                  0  2  1           band 0    band 1    band 2
//         2  0  1                  1  0  2          a b c -   a b c -   a b c -   - - - -
//         1  2  0                  2  1  0
//                        column    a  b  c
//
// The cells of a vector share no row either. So joining the three vectors gives the triads down,
// and joining them after a turn gives the triads across. T has the operations of a V, and:
//
//   turn<n>(v)   each box's lane i takes the value of its lane (i + n) % 3
//   pass<n>(v)   band b takes the values of band (b + n) % 3
//
// The lanes marked - hold no cells, and never mix with the others.
namespace sudoku::internal::kernel {

inline constexpr int kSoloLanes = 16;
/// The lanes that hold cells, a bit for each.
inline constexpr unsigned kCellLanes = 0x777;

/// Where each cell lies in a SoloFrame.
inline constexpr auto kSoloSlot = [] {
  std::array<std::uint8_t, kRetryDigit + 1> slots{};
  slots[kRetryCell] = kSoloLanes - 2;
  slots[kRetryDigit] = kSoloLanes - 1;
  for (Cell cell = 0; cell < kCells; ++cell) {
    const int band = row_of(cell) / 3;
    const int diagonal = (column_of(cell) / 3 + 3 - band) % 3;
    const int vector = (row_of(cell) + 9 - column_of(cell)) % 3;
    slots[cell] = static_cast<std::uint8_t>((3 * diagonal + vector) * kSoloLanes + 4 * band +
                                            column_of(cell) % 3);
  }
  return slots;
}();

struct alignas(32) SoloFrame {
  Mask slots[9 * kSoloLanes];

  SUDOKU_INLINE constexpr Mask& operator[](Cell cell) { return slots[kSoloSlot[cell]]; }
  SUDOKU_INLINE Mask operator[](Cell cell) const { return slots[kSoloSlot[cell]]; }
};

template <typename T>
struct Diagonal {
  T cells[3];
  T across;        // lane i of a box: the digits that its row i may still hold
  T down;          // the same for column i
  T was_open[3];   // true of the cells that the middle sweep found open
  T in_two_cells;  // the digits that the last sweep found in two cells of the box or more

  SUDOKU_INLINE void gather_triads() {
    across = cells[0] | turn<2>(cells[1]) | turn<1>(cells[2]);
    down = cells[0] | cells[1] | cells[2];
  }
};

template <typename T>
using SoloBoard = Diagonal<T>[3];

/// Gives each lane the union of its box's three.
template <typename T>
SUDOKU_INLINE T over_box(T digits) {
  return digits | turn<1>(digits) | turn<2>(digits);
}

}  // namespace sudoku::internal::kernel
