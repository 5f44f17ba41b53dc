#include "jobs/forms/reasoning.hpp"

#include "jobs/forms/form_reader.hpp"

namespace sudoku::internal {

Effort effort_from(const Form& form) {
  return FormReader(form).toggle(Field::quick) ? Effort::quick : Effort::exact;
}

}  // namespace sudoku::internal
