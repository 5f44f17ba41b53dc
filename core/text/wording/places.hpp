#pragma once

#include <string>

#include "board/units.hpp"
#include "text/language.hpp"
#include "variant/board/houses.hpp"

namespace sudoku::internal {

/// "r3c5" in both languages, as players write it.
std::string cell_name(Cell cell);
std::string cell_name(Cell cell, int size);
/// "row 3", "第 3 行".
std::string unit_name(Unit unit, Language language);
std::string house_name(variant::House::Kind kind, int number, Language language);

}  // namespace sudoku::internal
