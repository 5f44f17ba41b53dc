#pragma once

#include <emscripten/val.h>

#include <span>
#include <string>
#include <string_view>

#include "jobs/forms/form.hpp"
#include "jobs/reading.hpp"
#include "jobs/solving.hpp"

// Between JavaScript's values and the core's. web/engine/values.js checks what it passes in, and
// web/engine/bindings.d.ts declares what comes out.
namespace sudoku::internal {

using emscripten::val;

Grid grid_from(const std::string& line);
PencilMarks marks_from(const val& numbers);
/// From a line of givens, or from {grid, entries?, marks?, marksArePuzzle?}.
Position position_from(const val& puzzle);
/// The same, where the givens are known already.
Position position_from(const Grid& givens, const val& progress);
Language language_from(const std::string& id);
/// From an object of strings.
Form form_from(const val& request);

val to_js(std::string_view text);
val to_js(const Grid& grid);
val to_js(CellSet cells);
val to_js(const PencilMarks& marks);
/// {entries?, marks?, marksArePuzzle?}, each only if the position has it.
val progress_to_js(const Position& position);
/// {problem: {field, message, end?}}, which values.js throws.
val to_js(const Problem& problem, Language language);

/// A Uint8Array over the module's memory, good until the module runs again.
val view_of(std::string_view bytes);
val view_of(std::span<const Grid> grids);

/// `fill` writes the next bytes into a view and returns how many. It must outlive the result.
ByteSource bytes_of(const val& fill);

// Each is one copy by the JavaScript engine; Embind's own conversions go element by element.

template <typename Number>
void copy_from(const val& numbers, Number* first, std::size_t count) {
  val(emscripten::typed_memory_view(count, first)).call<void>("set", numbers);
}

template <typename Numbers>
val numbers_to_js(const Numbers& numbers) {
  const val array = val::global("Array");
  return array.call<val>("from",
                         val(emscripten::typed_memory_view(numbers.size(), numbers.data())));
}

/// A JavaScript number, which is exact up to 2^53.
template <typename Integer>
val number(Integer value) {
  return val(static_cast<double>(value));
}

template <typename Range, typename Convert>
val array_of(const Range& items, Convert convert) {
  val array = val::array();
  int index = 0;
  for (const auto& item : items) array.set(index++, convert(item));
  return array;
}

struct Member {
  const char* name;
  val value;
};

val object_of(std::initializer_list<Member> members);

}  // namespace sudoku::internal
