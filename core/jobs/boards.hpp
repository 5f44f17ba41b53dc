#pragma once

#include <optional>

#include "jobs/forms/form.hpp"
#include "text/write/boards.hpp"

namespace sudoku::internal {

/// The field `format`, if it names one of these. Only converting takes them.
std::optional<BoardFormat> board_format_in(const Form& form);

}  // namespace sudoku::internal
