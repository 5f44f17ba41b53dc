#pragma once

#include "jobs/check/checker.hpp"
#include "jobs/forms/form.hpp"

namespace sudoku::internal {

/// Reads expect, first and student_id.
Checked<CheckOptions> plan_check(const Form& form);

}  // namespace sudoku::internal
