#pragma once

#include "picture/cells/survey.hpp"

namespace sudoku::internal::picture {

/// Corrects each digit's odds of being handwritten by comparing it with the others: print has one
/// height and one ink throughout, and a player who writes fills more than a cell or two.
void compare_with_print(const CutGrid& grid, Survey& survey);

}  // namespace sudoku::internal::picture
