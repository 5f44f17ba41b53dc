#pragma once

#include <string>

#include "text/diagnostic.hpp"

namespace sudoku::internal {

/// For the checker's codes; describe() takes any.
std::string describe_checking(const Diagnostic& diagnostic, Language language);

std::string describe_pass(std::uint64_t grids, std::uint64_t warnings, Language language);
std::string describe_failure(std::uint64_t grids, std::uint64_t faulty_grids, Language language);

}  // namespace sudoku::internal
