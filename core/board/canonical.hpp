#pragma once

#include <span>

#include "board/grid.hpp"

// A grid has 3,359,232 arrangements: it can be transposed, and its bands, its stacks, the rows of a
// band and the columns of a stack can be reordered. Its canonical form, "minlex", is the one that
// reads smallest once the digits are renamed in order of appearance, with blanks lowest. Two grids
// are equivalent if they have the same form. Any grid has one, even if its digits clash.
namespace sudoku::internal {

Grid canonical_form(const Grid& grid);

/// Replaces each grid by its form.
void make_canonical(std::span<Grid> grids);

}  // namespace sudoku::internal
