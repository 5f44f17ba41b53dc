#include "jobs/forms/checking.hpp"

#include "jobs/forms/form_reader.hpp"

namespace sudoku::internal {

Checked<CheckOptions> plan_check(const Form& form) {
  FormReader fields(form);
  return fields.conclude(
      CheckOptions{fields.number(Field::expect, {1}), fields.first_digit().value_or(kBlank)});
}

}  // namespace sudoku::internal
