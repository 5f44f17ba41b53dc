#include "generate/dig/givens.hpp"

#include "board/cell_set.hpp"
#include "solve/puzzle_span.hpp"

namespace sudoku::internal {
namespace {

// Looking these up is faster than dividing.
constexpr auto kUnitsOf = [] {
  std::array<std::array<Unit, 3>, kCells> units{};
  for (Cell cell = 0; cell < kCells; ++cell) units[cell] = units_of(cell);
  return units;
}();

constexpr auto kOnly = [] {
  std::array<CellSet, kCells> sets{};
  for (Cell cell = 0; cell < kCells; ++cell) sets[cell] = CellSet::of(cell);
  return sets;
}();

// Whether one of the cell's units holds none of `cells`.
bool is_clear_in_some_unit(Cell cell, CellSet cells) {
  int clear = 0;
  for (const Unit unit : kUnitsOf[cell]) clear += (cells & kUnitSets[unit]).empty() ? 1 : 0;
  return clear > 0;
}

}  // namespace

std::vector<Orbit> orbits_of(Symmetry symmetry) {
  std::vector<Orbit> orbits;
  for (CellSet left = CellSet::all(); !left.empty();) {
    Orbit& orbit = orbits.emplace_back();
    for (Cell cell = left.first(); left.contains(cell);
         cell = image_of(row_of(cell), column_of(cell), kSide, symmetry)) {
      left.erase(cell);
      orbit.cells[orbit.size++] = static_cast<std::uint8_t>(cell);
    }
  }
  return orbits;
}

std::vector<int> possible_blank_counts(BlankRange range, Symmetry symmetry) {
  std::vector<int> counts;
  for (int count = range.low; count <= range.high; ++count) {
    // A quarter turn moves the cells in fours, all but the centre.
    if (symmetry != Symmetry::rotate90 || count % 4 <= 1) counts.push_back(count);
  }
  return counts;
}

Givens::Givens(const Grid& solution)
    : solution_(solution), puzzle_(solution), marks_(marks_of(solution)) {
  given_in_.fill(DigitSet::all());
  covered_.fill({CellSet::all(), CellSet::all(), CellSet::all()});
  for (Cell cell = 0; cell < kCells; ++cell) homes_[solution[cell] - 1] |= kOnly[cell];
}

void Givens::remove(Cell cell) {
  const Digit digit = solution_[cell];
  puzzle_[cell] = kBlank;
  marks_[cell] = {};
  blanks_ |= kOnly[cell];
  for (int kind = 0; kind < 3; ++kind) {
    given_in_[kUnitsOf[cell][kind]].erase(digit);
    covered_[digit - 1][kind] -= kUnitSets[kUnitsOf[cell][kind]];
  }
}

void Givens::restore(Cell cell) {
  const Digit digit = solution_[cell];
  puzzle_[cell] = digit;
  marks_[cell] = DigitSet::of(digit);
  blanks_ -= kOnly[cell];
  for (int kind = 0; kind < 3; ++kind) {
    given_in_[kUnitsOf[cell][kind]].insert(digit);
    covered_[digit - 1][kind] |= kUnitSets[kUnitsOf[cell][kind]];
  }
}

DigitSet Givens::candidates_of(Cell cell) const {
  const auto [row, column, box] = kUnitsOf[cell];
  return DigitSet::all() - (given_in_[row] | given_in_[column] | given_in_[box]);
}

bool Givens::is_single(Cell cell) const {
  const Digit digit = solution_[cell];
  return is_clear_in_some_unit(cell, places_for(digit) - kOnly[cell]) ||
         candidates_of(cell) == DigitSet::of(digit);
}

// The two digits change places in every unit that one of the changed cells is in.
bool Givens::can_swap_digits(Cell cell, Digit other) const {
  const CellSet both = homes_[solution_[cell] - 1] | homes_[other - 1];
  CellSet changed;
  for (CellSet next = kOnly[cell]; !next.empty();) {
    if (!(next - blanks_).empty()) return false;
    changed |= next;
    CellSet seen;
    for (const Cell reached : next) seen |= kPeers[reached];
    next = (seen & both) - changed;
  }
  return true;
}

// The cell trades digits with the one `distance` cells on, in the same box. The digit that it
// takes must then leave its old place in `line` in the same way, until the first one comes back.
bool Givens::can_swap_lines(Cell cell, Unit line, int distance) const {
  for (Cell at = cell; puzzle_[at] == kBlank && puzzle_[at + distance] == kBlank;) {
    at = (homes_[solution_[at + distance] - 1] & kUnitSets[line]).first();
    if (at == cell) return true;
  }
  return false;
}

bool Givens::can_be_swapped(Cell cell) const {
  for (const Digit other : candidates_of(cell) - DigitSet::of(solution_[cell])) {
    if (can_swap_digits(cell, other)) return true;
    const Cell twin = (homes_[other - 1] & kUnitSets[kUnitsOf[cell][2]]).first();
    const Unit row = kUnitsOf[cell][0];
    const Unit column = kUnitsOf[cell][1];
    if (kUnitsOf[twin][1] == column && can_swap_lines(cell, row, twin - cell)) return true;
    if (kUnitsOf[twin][0] == row && can_swap_lines(cell, column, twin - cell)) return true;
  }
  return false;
}

}  // namespace sudoku::internal
