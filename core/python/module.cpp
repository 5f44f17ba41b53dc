#include "python/bindings.hpp"

NB_MODULE(_core, module) {
  using namespace sudoku::internal::python;
  // A daemon thread may still hold objects when Python ends.
  nb::set_leak_warnings(false);
  module.attr("version") = SUDOKU_VERSION;
  bind_inputs(module);
  bind_jobs(module);
  bind_direct_path(module);
}
