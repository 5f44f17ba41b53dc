#pragma once

#include <string>

#include "jobs/words.hpp"

namespace sudoku::internal {

std::string help_text(Language language);

}  // namespace sudoku::internal
