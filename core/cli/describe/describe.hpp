#pragma once

#include <string>

// The files that are made from the commands' declarations.
namespace sudoku::internal {

std::string manual_page();
std::string bash_completion();
/// Each command's options and records.
std::string typescript_declarations();

}  // namespace sudoku::internal
