#pragma once

#include <vector>

#include "picture/image/geometry.hpp"

namespace sudoku::internal::picture {

/// A crossing of two lines of a lattice. Columns and rows count from anywhere.
struct Crossing {
  int column = 0;
  int row = 0;
  Point place;
  /// Of the fainter of its lines, as in a LineProfile.
  float strength = 0;
};

/// A place in a lattice, and the steps from there to the next column and the next row.
struct Bearings {
  Point place;
  Point across;
  Point down;
};

/// Crossings that are known. They must not all lie on one line.
using Lattice = std::vector<Crossing>;

/// The corners of a quad that is `cells` wide and high.
Lattice lattice_of(const Quad& quad, int cells);

/// Fits a perspective view to the crossings, trusting the near ones most, so that it follows
/// curved paper.
Bearings predict(const Lattice& lattice, float column, float row);

}  // namespace sudoku::internal::picture
