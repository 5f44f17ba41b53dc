#pragma once

#include "python/convert.hpp"

// The parts of the module; sudoku_engine/_core.pyi describes what they add.
namespace sudoku::internal::python {

void bind_inputs(nb::module_& module);
void bind_jobs(nb::module_& module);
void bind_direct_path(nb::module_& module);

}  // namespace sudoku::internal::python
