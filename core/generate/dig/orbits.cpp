#include "generate/dig/orbits.hpp"

#include "board/cell_set.hpp"

namespace sudoku::internal {
namespace {

Cell image_of(Cell cell, Symmetry symmetry) {
  const int row = row_of(cell);
  const int column = column_of(cell);
  switch (symmetry) {
    case Symmetry::rotate180: return cell_at(8 - row, 8 - column);
    case Symmetry::rotate90: return cell_at(column, 8 - row);
    case Symmetry::mirror: return cell_at(row, 8 - column);
    case Symmetry::diagonal: return cell_at(column_of(cell), row_of(cell));
    case Symmetry::none: break;
  }
  return cell;
}

}  // namespace

std::vector<Orbit> orbits_of(Symmetry symmetry) {
  std::vector<Orbit> orbits;
  for (CellSet left = CellSet::all(); !left.empty();) {
    Orbit& orbit = orbits.emplace_back();
    for (Cell cell = left.first(); left.contains(cell); cell = image_of(cell, symmetry)) {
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

}  // namespace sudoku::internal
