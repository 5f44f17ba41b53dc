#pragma once

#include <span>

#include "board/grid.hpp"

// JavaScript holds a grid as 81 characters, which are as many bytes as a Grid. Both functions turn
// one into the other in place.
namespace sudoku::internal {

/// False if some character is neither a digit nor '.'; the grids then mean nothing.
bool characters_to_cells(std::span<Grid> grids);
/// A blank becomes '.'.
void cells_to_characters(std::span<Grid> grids);

}  // namespace sudoku::internal
