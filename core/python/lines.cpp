#include "python/lines.hpp"

#include <thread>
#include <utility>

namespace sudoku::internal::python {

void append_lines(const Boards& boards, bool with_rules, nb::list& lines) {
  constexpr Py_UCS4 kLastInAscii = 127;
  for (std::size_t k = 0; k < boards.size(); ++k) {
    if (k % kLinesBetweenSignals == 0) heed_signals();
    nb::object line = nb::steal(PyUnicode_New(kCells, kLastInAscii));
    if (!line.is_valid()) throw nb::python_error();
    if (!boards.write_classic(k, static_cast<char*>(PyUnicode_DATA(line.ptr()))))
      line = to_python(boards.line(k, with_rules));
    if (PyList_Append(lines.ptr(), line.ptr()) != 0) throw nb::python_error();
  }
}

void LineMaker::hand_in(const RecordWriter& written) {
  constexpr std::size_t kBacklog = 4096;
  std::unique_lock lock(mutex_);
  const bool is_behind = handed_in_.size() > kBacklog;
  handed_in_.add_all(written);
  lock.unlock();
  // The caller shares a processor with the workers, and would be left to finish alone.
  if (is_behind) std::this_thread::yield();
}

void LineMaker::catch_up() {
  {
    const std::lock_guard lock(mutex_);
    std::swap(handed_in_, in_hand_);
  }
  append_lines(in_hand_, false, made_);
  in_hand_.clear();
}

}  // namespace sudoku::internal::python
