#include "board/rules.hpp"

#include <algorithm>

#include "board/digit_set.hpp"

namespace sudoku::internal {
namespace {

Cell first_holder(const Grid& grid, Unit unit, Digit digit) {
  CellSet cells = kUnitSets[unit];
  while (grid[cells.first()] != digit) ++cells;
  return cells.first();
}

// Three cells side by side in a box, as four sets of nine bits: the digits in any of them, then
// the digit of each. One OR so serves a row, a box and three columns.
constexpr std::uint64_t kAnyOfTriad = 0x1FF;
constexpr std::uint64_t kFullTriad = 0xFFFFFFFFF;

/// By the three digits, read as a number.
constexpr auto kTriads = [] {
  std::array<std::uint64_t, 1000> triads{};
  for (int number = 0; number < 1000; ++number) {
    for (int place = 1, rest = number; place <= 3; ++place, rest /= 10) {
      const std::uint64_t bit = DigitSet::of(static_cast<Digit>(rest % 10)).bits();
      triads[number] |= bit | bit << (kSide * place);
    }
  }
  return triads;
}();

}  // namespace

std::optional<Clash> find_clash(const Grid& grid) {
  std::array<DigitSet, kUnits> seen{};
  for (Cell cell = 0; cell < kCells; ++cell) {
    const Digit digit = grid[cell];
    for (const Unit unit : units_of(cell)) {
      if (seen[unit].contains(digit)) {
        return Clash{first_holder(grid, unit, digit), cell, unit, digit};
      }
      seen[unit].insert(digit);
    }
  }
  return std::nullopt;
}

CellSet clashing_cells(const Grid& grid) {
  CellSet clashing;
  for (Cell cell = 0; cell < kCells; ++cell) {
    if (grid[cell] == kBlank) continue;
    for (const Cell peer : kPeers[cell]) {
      if (grid[peer] == grid[cell]) clashing.insert(cell);
    }
  }
  return clashing;
}

bool is_solved(const Grid& grid) {
  std::uint64_t in_every_row_and_box = kAnyOfTriad;
  std::array<std::uint64_t, 3> stacks{};
  for (int band = 0; band < 3; ++band) {
    std::array<std::uint64_t, 3> boxes{};
    for (int row = 3 * band; row < 3 * band + 3; ++row) {
      std::uint64_t in_row = 0;
      for (int stack = 0; stack < 3; ++stack) {
        const Digit* const cells = &grid[cell_at(row, 3 * stack)];
        const std::uint64_t triad = kTriads[100 * cells[0] + 10 * cells[1] + cells[2]];
        in_row |= triad;
        boxes[stack] |= triad;
      }
      in_every_row_and_box &= in_row;
    }
    for (int stack = 0; stack < 3; ++stack) {
      in_every_row_and_box &= boxes[stack];
      stacks[stack] |= boxes[stack];
    }
  }
  return in_every_row_and_box == kAnyOfTriad && (stacks[0] & stacks[1] & stacks[2]) == kFullTriad;
}

bool keeps_givens(const Grid& puzzle, const Grid& answer) {
  // In bytes and with no branch, so that it compiles to vector code.
  Digit changed = 0;
  for (Cell cell = 0; cell < kCells; ++cell) {
    changed |= std::min(puzzle[cell], static_cast<Digit>(puzzle[cell] ^ answer[cell]));
  }
  return changed == 0;
}

}  // namespace sudoku::internal
