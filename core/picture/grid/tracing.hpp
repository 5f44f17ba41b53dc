#pragma once

#include "picture/grid/lattice.hpp"
#include "picture/grid/mesh.hpp"
#include "picture/image/pyramid.hpp"

namespace sudoku::internal::picture {

/// Below this, a LineProfile shows only the grain of the paper.
inline constexpr float kFaintestLine = 4;

/// The crossings, each moved onto the lines near it. Empty if one has none.
Lattice sharpened(const Pyramid& pyramid, Lattice lattice);

/// Follows the lines outwards from one cell, crossing by crossing. Empty if the square is not
/// bounded by lines. `probes_left` counts down for each place that is looked at.
Lattice trace_lattice(const Pyramid& pyramid, const Quad& square, int& probes_left);

/// The strength of an ordinary crossing, and so of the thin lines.
float usual_strength(const Lattice& lattice);

/// The crossings of a square of `cells` each way, counted from its corner at this column and row.
Lattice part_of(const Lattice& lattice, int column, int row, int cells);

/// The 9 x 9 cells from column 0 and row 0 of a rough lattice, moved in each round onto the lines
/// that show. Crossings that do not show, or are out of line, go where their neighbours say.
Mesh mesh_near(const Pyramid& pyramid, Lattice lattice, int rounds = 3);

}  // namespace sudoku::internal::picture
