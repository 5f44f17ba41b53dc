// One classic puzzle a call, for callers that loop: no request, no thread and no NumPy function.
#include <algorithm>
#include <cstring>

#include "jobs/solving.hpp"
#include "python/bindings.hpp"
#include "python/boards.hpp"

namespace sudoku::internal::python {
namespace {

nb::object solve_text(nb::handle text) {
  Grid puzzle;
  if (!PyUnicode_IS_ASCII(text.ptr()) || !read_classic(text_in(text), puzzle)) return nb::none();
  std::optional<Grid> answer = solve_puzzle(puzzle);
  if (!answer) return nb::none();
  for (Digit& digit : *answer) digit += '0';
  return to_python({reinterpret_cast<const char*>(answer->data()), kCells});
}

/// An array's memory, if that is contiguous.
class Memory {
 public:
  Memory(nb::handle array, int flags) {
    if (PyObject_GetBuffer(array.ptr(), &view_, flags | PyBUF_ND) != 0) PyErr_Clear();
  }
  Memory(const Memory&) = delete;
  Memory& operator=(const Memory&) = delete;
  ~Memory() { PyBuffer_Release(&view_); }

  const Py_buffer* operator->() const { return &view_; }

 private:
  Py_buffer view_{};
};

template <typename Unsigned>
nb::object solve_cells(nb::handle array, const void* memory) {
  std::array<Unsigned, kCells> cells;
  std::memcpy(cells.data(), memory, sizeof cells);
  if (*std::max_element(cells.begin(), cells.end()) > kSide) return nb::none();
  Grid puzzle;
  std::copy(cells.begin(), cells.end(), puzzle.begin());
  const std::optional<Grid> answer = solve_puzzle(puzzle);
  if (!answer) return nb::none();
  std::copy(answer->begin(), answer->end(), cells.begin());
  static const nb::handle copy = PyUnicode_InternFromString("copy");
  nb::object solved = array.attr(copy)();
  std::memcpy(Memory(solved, PyBUF_WRITABLE)->buf, cells.data(), sizeof cells);
  return solved;
}

nb::object solve_array(nb::handle array) {
  const Memory memory(array, PyBUF_FORMAT);
  if (memory->obj == nullptr || memory->len != kCells * memory->itemsize) return nb::none();
  const bool is_board = memory->ndim == 1 || (memory->ndim == 2 && memory->shape[0] == kSide);
  if (!is_board || std::strchr("bBiIlLqQ", memory->format[0]) == nullptr) return nb::none();
  if (memory->itemsize == 1) return solve_cells<std::uint8_t>(array, memory->buf);
  return memory->itemsize == 4 ? solve_cells<std::uint32_t>(array, memory->buf)
                               : solve_cells<std::uint64_t>(array, memory->buf);
}

bool is_list_of(Py_ssize_t size, PyObject* items) {
  return PyList_CheckExact(items) && PyList_GET_SIZE(items) == size;
}

bool read_numbers(PyObject* list, std::span<Digit> cells) {
  if (!is_list_of(std::ssize(cells), list)) return false;
  for (Py_ssize_t k = 0; k < std::ssize(cells); ++k) {
    PyObject* const item = PyList_GET_ITEM(list, k);
    int overflow = 0;
    const long number = PyLong_CheckExact(item) ? PyLong_AsLongAndOverflow(item, &overflow) : -1;
    if (number < 0 || number > kSide) return false;
    cells[k] = static_cast<Digit>(number);
  }
  return true;
}

nb::object list_of_numbers(std::span<const Digit> cells) {
  nb::object list = nb::steal(PyList_New(std::ssize(cells)));
  if (!list.is_valid()) throw nb::python_error();
  for (Py_ssize_t k = 0; k < std::ssize(cells); ++k)
    PyList_SET_ITEM(list.ptr(), k, PyLong_FromLong(cells[k]));
  return list;
}

nb::object solve_list(PyObject* list) {
  const auto row_in = [](Grid& grid, int row) {
    return std::span(grid).subspan(row * kSide, kSide);
  };
  Grid puzzle;
  const bool has_rows = is_list_of(kSide, list);
  for (int row = 0; has_rows && row < kSide; ++row) {
    if (!read_numbers(PyList_GET_ITEM(list, row), row_in(puzzle, row))) return nb::none();
  }
  if (!has_rows && !read_numbers(list, puzzle)) return nb::none();
  std::optional<Grid> answer = solve_puzzle(puzzle);
  if (!answer) return nb::none();
  if (!has_rows) return list_of_numbers(*answer);
  nb::list rows;
  for (int row = 0; row < kSide; ++row) rows.append(list_of_numbers(row_in(*answer, row)));
  return rows;
}

/// None for anything but one classic puzzle with a solution; the general path then says why.
nb::object solve_one(nb::handle puzzle) {
  if (PyUnicode_CheckExact(puzzle.ptr())) return solve_text(puzzle);
  if (PyList_CheckExact(puzzle.ptr())) return solve_list(puzzle.ptr());
  const bool is_array = std::strcmp(Py_TYPE(puzzle.ptr())->tp_name, "numpy.ndarray") == 0;
  return is_array ? solve_array(puzzle) : nb::none();
}

}  // namespace

void bind_direct_path(nb::module_& module) {
  module.def("solve_one", &solve_one, nb::arg().none());
}

}  // namespace sudoku::internal::python
