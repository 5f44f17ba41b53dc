#pragma once

#include "picture/cells/survey.hpp"

namespace sudoku::internal::picture {

struct Entries {
  CellSet cells;
  /// Digits whose look does not tell whether they are givens.
  CellSet doubtful;
};

/// The digits that the player put in: those in handwriting, or in another colour or weight than
/// the givens, or without the givens' shading. The givens are those that make a proper puzzle.
Entries find_entries(const Pyramid& pyramid, const Survey& survey);

}  // namespace sudoku::internal::picture
