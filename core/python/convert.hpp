#pragma once

#include <nanobind/nanobind.h>
#include <nanobind/ndarray.h>

#include <string>
#include <string_view>
#include <vector>

#include "jobs/request.hpp"

// Between the core's values and Python's.
namespace sudoku::internal::python {

namespace nb = nanobind;

/// A board's cells in each row.
using CellArray = nb::ndarray<const Digit, nb::ndim<2>, nb::c_contig, nb::device::cpu>;

/// Of a str, and valid for as long as that is.
std::string_view text_in(nb::handle text);
nb::str to_python(std::string_view text);
/// A record becomes a dict, with its names in snake case.
nb::object value_to_python(const Value& value);

/// A NumPy array of the items, which `owner` keeps alive.
template <typename Item>
nb::object array_of(std::span<Item> items, nb::handle owner) {
  return nb::cast(nb::ndarray<nb::numpy, Item, nb::ndim<1>>(items.data(), {items.size()}, owner));
}
template <typename Item>
nb::object array_of(std::vector<Item> items) {
  items.reserve(1);  // NumPy does not take a null pointer for an empty array
  auto* const kept = new std::vector<Item>(std::move(items));
  return array_of(std::span(*kept), nb::capsule(kept, [](void* same) noexcept {
                    delete static_cast<std::vector<Item>*>(same);
                  }));
}

/// `given` has Python's names, and truths, floats, strings or lists of those.
Request request_from(const std::vector<const Option*>& options, const nb::dict& given,
                     Caller caller = Caller::library);

[[noreturn]] void refuse(const std::string& message);
/// With the options' names as Python spells them.
[[noreturn]] void refuse(const Problem& problem, Language language);

/// Call it in a long loop that holds the GIL, so that Ctrl-C ends that.
inline void heed_signals() {
  if (PyErr_CheckSignals() != 0) throw nb::python_error();
}

}  // namespace sudoku::internal::python
