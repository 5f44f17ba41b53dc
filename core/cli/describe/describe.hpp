#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "text/value.hpp"

// The files that are made from the commands' declarations.
namespace sudoku::internal {

std::string manual_page();
std::string bash_completion();
/// Each command's options and records.
std::string typescript_declarations();
std::string python_declarations();

/// Of every command's records, and of their parts.
std::vector<const Shape*> all_shapes();

/// A declared name as Python spells it.
inline std::string in_snake_case(std::string_view name) {
  std::string snake;
  for (const char letter : name) {
    const bool is_capital = letter >= 'A' && letter <= 'Z';
    snake.append(is_capital ? "_" : "") += is_capital ? static_cast<char>(letter | ' ') : letter;
  }
  return snake;
}

}  // namespace sudoku::internal
