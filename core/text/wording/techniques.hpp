#pragma once

#include <string_view>

#include "logic/rating.hpp"
#include "logic/technique.hpp"
#include "text/language.hpp"
#include "variant/board/level.hpp"

namespace sudoku::internal {

std::string_view technique_name(Technique technique, Language language);
std::string_view level_name(Level level, Language language);
std::string_view level_name(variant::Level level, Language language);

}  // namespace sudoku::internal
