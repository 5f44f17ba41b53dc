#include "jobs/forms/checking.hpp"

#include "jobs/forms/form_reader.hpp"

namespace sudoku::internal {

Checked<CheckRequest> plan_check(const Form& form) {
  FormReader fields(form);
  return fields.conclude(
      CheckRequest{fields.number(Field::expect, {1}), fields.first_digit().value_or(kBlank),
                   fields.toggle(Field::strict), fields.choice<Newline>(Field::expect_newline),
                   fields.toggle(Field::as_marker), form[Field::student_id].value_or("")});
}

}  // namespace sudoku::internal
