#pragma once

#include <emscripten/val.h>

#include <string>
#include <string_view>

#include "board/cell_set.hpp"
#include "jobs/form.hpp"

// Between JavaScript's values and the core's. web/engine/values.js checks what it passes in, and
// web/engine/bindings.d.ts declares what comes out.
namespace sudoku::internal {

using emscripten::val;

Grid grid_from(const std::string& line);
Language language_from(const std::string& id);
/// From an object of strings.
Form form_from(const val& request);

val to_js(std::string_view text);
val to_js(const Grid& grid);
val to_js(CellSet cells);
/// {problem: {field, message}}, which values.js throws.
val to_js(const Problem& problem, Language language);

/// A Uint8Array over the module's memory, good until the module runs again.
val view_of(std::string_view bytes);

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
