#pragma once

#include <cstdint>
#include <initializer_list>
#include <limits>
#include <optional>
#include <string_view>
#include <utility>

#include "board/grid.hpp"
#include "jobs/form.hpp"
#include "text/write/writer.hpp"

namespace sudoku::internal {

inline constexpr std::uint64_t kLargestNumber = std::numeric_limits<std::uint64_t>::max();

/// Both ends are included.
struct Bounds {
  int low = 0;
  int high = 0;
};

/// Whether a range is of whole numbers, or of numbers such as 4.5, which are then held in tenths.
enum class Scale : std::uint8_t { whole, tenths };

/// Parses fields strictly, and keeps the first problem. A field that is absent or faulty reads as
/// empty, so a job can read all its fields and look for a problem once.
class FormReader {
 public:
  explicit FormReader(const Form& form) : form_(form) {}

  bool has(Field field) const { return form_[field].has_value(); }

  /// Decimal digits and nothing else.
  std::optional<std::uint64_t> number(Field field, std::uint64_t least, std::uint64_t most);
  /// LOW~HIGH.
  std::optional<Bounds> range(Field field, Bounds limits, Scale scale);
  /// The enumerator at the position of the given name.
  template <typename Enum>
  std::optional<Enum> choice(Field field, std::initializer_list<std::string_view> names) {
    const std::optional<int> position = position_among(field, names);
    return position ? std::optional(static_cast<Enum>(*position)) : std::nullopt;
  }

  /// From `first` or `student_id`.
  std::optional<Digit> first_digit();
  /// From `format` and `newline`.
  OutputStyle style();

  void refuse(Problem problem);

  template <typename Value>
  Checked<Value> conclude(Value value) const {
    return {std::move(value), problem_};
  }

 private:
  std::optional<int> position_among(Field field, std::initializer_list<std::string_view> names);
  void refuse_text(Field field, Phrase phrase, std::string second = {}, std::string third = {});

  const Form& form_;
  std::optional<Problem> problem_;
};

}  // namespace sudoku::internal
