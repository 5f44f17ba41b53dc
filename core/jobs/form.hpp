#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "text/language.hpp"

// Requests arrive as people typed them, so that every front end accepts and refuses the same.
namespace sudoku::internal {

enum class Field : std::uint8_t {
  count,
  seed,
  skip,
  method,
  first,
  student_id,
  level,
  blanks,
  rating,
  symmetry,
  format,
  newline,
  solver,
  limit,
  expect,
  threads,
  lang,
};
inline constexpr int kFields = static_cast<int>(Field::lang) + 1;

/// "count", "studentId".
std::string_view name_of(Field field);

/// The text of each field that was given. A job ignores the fields that are not its own.
class Form {
 public:
  void set(Field field, std::string text) { texts_[static_cast<int>(field)] = std::move(text); }
  const std::optional<std::string>& operator[](Field field) const {
    return texts_[static_cast<int>(field)];
  }

 private:
  std::array<std::optional<std::string>, kFields> texts_;
};

/// Why a request cannot be met.
struct Problem {
  Field field = Field::count;
  Phrase phrase;
  std::array<std::string, 3> arguments{};
};

/// "expected a whole number from 1 to 9, not 'x'": without the field's name or a final stop.
std::string describe(const Problem& problem, Language language);

/// `value` means nothing if there is a problem.
template <typename Value>
struct Checked {
  Value value{};
  std::optional<Problem> problem;
};

}  // namespace sudoku::internal
