#pragma once

#include "jobs/forms/form.hpp"
#include "jobs/generating.hpp"

namespace sudoku::internal {

/// Reads count, seed and skip; for grids also method, first and student_id; for puzzles also level,
/// blanks, rating, symmetry and needs. `request` holds what the front end settles: the product,
/// no_limit, and a seed for when the form has none, since the core has no source of chance.
Checked<GenerateRequest> generate_request_from(const Form& form, GenerateRequest request);

}  // namespace sudoku::internal
