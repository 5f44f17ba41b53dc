#pragma once

#include <string>

#include "text/diagnostic.hpp"

namespace sudoku::internal {

/// "puzzle 8", "第 8 题".
std::string record_name(const Diagnostic& diagnostic, Language language);

/// For the reader's codes; describe() takes any.
std::string describe_reading(const Diagnostic& diagnostic, Language language);

}  // namespace sudoku::internal
