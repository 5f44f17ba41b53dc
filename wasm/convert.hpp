#pragma once

#include <emscripten/bind.h>
#include <emscripten/val.h>

#include <span>
#include <string>
#include <string_view>

#include "jobs/command.hpp"
#include "jobs/reading.hpp"

// Between JavaScript's values and the core's. web/engine/values.js checks what it passes in, and
// web/engine/bindings.d.ts declares what comes out.
namespace sudoku::internal {

using emscripten::val;

/// A literal as a property's name. Making that string for each use would take most of a call's
/// time.
const val& key(std::string_view literal);

/// `progress` is {entries?, marks?, marksArePuzzle?}.
Position position_from(const Grid& givens, const val& progress);
Language language_from(const std::string& id);
std::vector<Given> given_in(const val& options);

val to_js(const Value& value);
/// {entries?, marks?, marksArePuzzle?, sparseNotes?}, each only if the position has it.
val progress_to_js(const Position& position);
/// {problem: {code, field, message, end?}}, which values.js throws.
val to_js(const Problem& problem, std::string_view code);

/// A Uint8Array over the module's memory, good until the module runs again.
val view_of(std::string_view bytes);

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

struct Property {
  const char* name;
  val value;
};

val object_of(std::initializer_list<Property> members);

/// The first few of each kind, as a JavaScript array.
class DiagnosticList {
 public:
  DiagnosticList(unsigned per_code, Language language) : cap_(per_code), language_(language) {}

  void add(std::span<const Diagnostic> diagnostics);

  const val& array() const { return array_; }
  std::uint64_t errors() const { return errors_; }
  /// Whether one of them ended the reading.
  bool refused() const { return refused_; }

 private:
  DiagnosticCap cap_;
  Language language_;
  val array_ = val::array();
  int size_ = 0;
  std::uint64_t errors_ = 0;
  bool refused_ = false;
};

}  // namespace sudoku::internal
