#pragma once

#include "board/cell_set.hpp"
#include "picture/cells/ink.hpp"

namespace sudoku::internal::picture {

/// The cells of a photo on which a thumb or a pen lies: the middle has a colour that the paper has
/// nowhere else, and a line is missing. Shading and shadows leave the lines.
CellSet covered_cells(const Pyramid& pyramid, const Mesh& mesh, const CutGrid& grid);

}  // namespace sudoku::internal::picture
