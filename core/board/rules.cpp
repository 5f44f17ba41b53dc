#include "board/rules.hpp"

#include "board/digit_set.hpp"

namespace sudoku::internal {
namespace {

Cell first_holder(const Grid& grid, Unit unit, Digit digit) {
  CellSet cells = kUnitSets[unit];
  while (grid[cells.first()] != digit) ++cells;
  return cells.first();
}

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
  std::array<unsigned, kCells> bits{};
  for (Cell cell = 0; cell < kCells; ++cell) bits[cell] = DigitSet::of(grid[cell]).bits();
  unsigned in_every_unit = DigitSet::all().bits();
  for (const auto& cells : kUnitCells) {
    unsigned in_unit = 0;
    for (const Cell cell : cells) in_unit |= bits[cell];
    in_every_unit &= in_unit;
  }
  return in_every_unit == DigitSet::all().bits();
}

bool keeps_givens(const Grid& puzzle, const Grid& answer) {
  int changed = 0;
  for (Cell cell = 0; cell < kCells; ++cell) {
    changed += puzzle[cell] != kBlank && puzzle[cell] != answer[cell] ? 1 : 0;
  }
  return changed == 0;
}

}  // namespace sudoku::internal
