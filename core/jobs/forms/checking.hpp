#pragma once

#include "jobs/check/checker.hpp"
#include "jobs/forms/form.hpp"

namespace sudoku::internal {

/// Reads expect, first, student_id, strict, expect_newline and as_marker.
Checked<CheckRequest> plan_check(const Form& form);

}  // namespace sudoku::internal
