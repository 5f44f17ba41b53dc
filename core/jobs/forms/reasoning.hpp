#pragma once

#include "jobs/forms/form.hpp"
#include "logic/rating.hpp"

namespace sudoku::internal {

/// Reads quick.
Effort effort_from(const Form& form);

}  // namespace sudoku::internal
