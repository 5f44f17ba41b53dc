#pragma once

#include <cstddef>
#include <mutex>
#include <string_view>

#include "python/boards.hpp"
#include "python/convert.hpp"

// Boards as Python's strings. Making one takes about as long as solving an easy puzzle.
namespace sudoku::internal::python {

inline constexpr std::size_t kLinesBetweenSignals = 1024;

/// Empty unless it is a plain str in ASCII.
inline std::string_view ascii_in(PyObject* item) {
  if (!PyUnicode_CheckExact(item) || !PyUnicode_IS_COMPACT_ASCII(item)) return {};
  return {static_cast<const char*>(PyUnicode_DATA(item)),
          static_cast<std::size_t>(PyUnicode_GET_LENGTH(item))};
}

void append_lines(const Boards& boards, bool with_rules, nb::list& lines);

/// Lets the caller's thread make the strings of a job's grids while other threads go on with it.
class LineMaker {
 public:
  /// From any thread, in order.
  void hand_in(const RecordWriter& written);
  /// With the GIL.
  void catch_up();
  const nb::list& made() const { return made_; }

 private:
  std::mutex mutex_;
  Boards handed_in_;
  Boards in_hand_;
  nb::list made_;
};

}  // namespace sudoku::internal::python
