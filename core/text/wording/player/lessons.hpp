#pragma once

#include <array>
#include <string_view>

#include "logic/technique.hpp"
#include "text/language.hpp"

namespace sudoku::internal {

/// Two lines: what to look for, and what follows from it.
std::array<std::string_view, 2> technique_lesson(Technique technique, Language language);

}  // namespace sudoku::internal
