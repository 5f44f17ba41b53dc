#pragma once

#include <string_view>

#include "logic/rating.hpp"
#include "logic/technique.hpp"
#include "text/language.hpp"

namespace sudoku::internal {

std::string_view technique_name(Technique technique, Language language);
std::string_view level_name(Level level, Language language);

}  // namespace sudoku::internal
