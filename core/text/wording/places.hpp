#pragma once

#include <string>

#include "board/units.hpp"
#include "text/language.hpp"

namespace sudoku::internal {

/// "r3c5" in both languages, as players write it.
std::string cell_name(Cell cell);
/// "row 3", "第 3 行".
std::string unit_name(Unit unit, Language language);

}  // namespace sudoku::internal
