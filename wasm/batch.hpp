#pragma once

#include <span>
#include <vector>

#include "convert.hpp"

// Puzzles as JavaScript holds them: Batch and DeskBatch in web/engine/bindings.d.ts.
namespace sudoku::internal {

/// JavaScript writes puzzles' characters here, which are as many bytes as a Grid.
std::span<Grid> desk();
/// In place. False if some character is neither a digit nor '.'; the grids then mean nothing.
bool characters_to_cells(std::span<Grid> grids);
void cells_to_characters(std::span<Grid> grids);

/// Sets the piece's batch, its gaps and what it recalls. If some are no puzzles, it says why.
std::optional<std::string> fill_from(const val& packed, Language language, Piece& piece);

/// A number for each, which JavaScript only keeps and gives back.
val findings_to_js(const std::vector<Rated>& rated);

}  // namespace sudoku::internal
