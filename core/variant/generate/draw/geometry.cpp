#include "variant/generate/draw/geometry.hpp"

#include <algorithm>

namespace sudoku::internal::variant {

Geometry::Geometry(int side, Symmetry symmetry)
    : size(side), cells(side * side), neighbours(cells), images(cells), orbits(cells) {
  for (int row = 0, cell = 0; row < size; ++row) {
    for (int column = 0; column < size; ++column, ++cell) {
      if (row > 0) neighbours[cell].add(cell - size);
      if (column > 0) neighbours[cell].add(cell - 1);
      if (column < size - 1) neighbours[cell].add(cell + 1);
      if (row < size - 1) neighbours[cell].add(cell + size);
      images[cell] = image_of(row, column, size, symmetry);
    }
  }
  for (Cell cell = 0; cell < cells; ++cell) {
    FewCells& orbit = orbits[cell];
    orbit.add(cell);
    for (Cell image = images[cell]; image != cell; image = images[image]) orbit.add(image);
    if (*std::min_element(orbit.begin(), orbit.end()) == cell) leaders.push_back(cell);
  }
}

}  // namespace sudoku::internal::variant
