#pragma once

#include "jobs/forms/form.hpp"
#include "jobs/solving.hpp"

namespace sudoku::internal {

/// Reads solver.
Checked<SolveRequest> solve_request_from(const Form& form);
/// Reads limit.
Checked<CountRequest> count_request_from(const Form& form);

}  // namespace sudoku::internal
