#include "jobs/forms/solving.hpp"

#include "jobs/forms/form_reader.hpp"

namespace sudoku::internal {

Checked<SolveRequest> solve_request_from(const Form& form) {
  FormReader fields(form);
  SolveRequest request;
  request.solver = fields.choice<Solver>(Field::solver).value_or(request.solver);
  return fields.validated(request);
}

Checked<CountRequest> count_request_from(const Form& form) {
  FormReader fields(form);
  CountRequest request;
  request.limit = fields.number(Field::limit, kCountLimits).value_or(request.limit);
  return fields.validated(request);
}

}  // namespace sudoku::internal
