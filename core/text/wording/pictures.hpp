#pragma once

#include <string>

#include "board/diagnostic.hpp"
#include "text/language.hpp"

namespace sudoku::internal {

std::string describe_picture(const Diagnostic& diagnostic, Language language);

}  // namespace sudoku::internal
