#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <utility>

#include "board/grid.hpp"
#include "jobs/forms/form.hpp"
#include "jobs/names.hpp"
#include "text/write/writer.hpp"

namespace sudoku::internal {

/// Parses fields strictly, and keeps the first problem. A field that is absent or faulty reads as
/// empty, so a caller can read all its fields and look for a problem once.
class FormReader {
 public:
  explicit FormReader(const Form& form) : form_(form) {}

  bool has(Field field) const { return form_[field].has_value(); }
  /// On if it is given, unless as "false".
  bool toggle(Field field) const { return form_[field].value_or("false") != "false"; }

  /// Decimal digits and nothing else.
  std::optional<std::uint64_t> number(Field field, Limits limits);
  /// LOW~HIGH. Whether the ends are in order and on the scale is for `validate` to say.
  std::optional<Bounds> range(Field field, Scale scale);

  /// By the enumeration's table in names.cpp.
  template <typename Enum>
  std::optional<Enum> choice(Field field) {
    const std::optional<std::size_t> index = index_among(field, names_of<Enum>());
    return index ? std::optional(static_cast<Enum>(*index)) : std::nullopt;
  }
  std::optional<std::size_t> index_among(Field field, Names names);

  /// From `first` or `student_id`.
  std::optional<Digit> first_digit();
  /// From `format` and `newline`.
  OutputStyle style();

  void refuse(Problem problem);

  template <typename Value>
  Checked<Value> conclude(Value value) const {
    return {std::move(value), problem_};
  }
  /// As conclude, and a request that was read whole must also pass its `validate`.
  template <typename Request>
  Checked<Request> validated(const Request& request) const {
    return {request, problem_ ? problem_ : validate(request)};
  }

 private:
  std::optional<int> range_end(Field field, RangeEnd end, const std::string& text, Scale scale);

  const Form& form_;
  std::optional<Problem> problem_;
};

}  // namespace sudoku::internal
