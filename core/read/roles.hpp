#pragma once

#include <cstdint>
#include <string_view>

namespace sudoku::internal::reading {

/// What a title, key or column heading says that its grid is.
enum class Role : std::uint8_t { unknown, puzzle, solution };

Role role_of(std::string_view name);

}  // namespace sudoku::internal::reading
