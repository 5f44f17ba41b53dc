#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>

#include "text/language.hpp"

// Each typed request has one `validate`, so that every front end accepts and refuses the same.
namespace sudoku::internal {

/// A part of a request. Its name is in names.cpp.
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
  needs,
  format,
  newline,
  solver,
  limit,
  all,
  technique,
  techniques,
  notes,
  quick,
  ed,
  expect,
  expect_newline,
  strict,
  as_marker,
  threads,
  lang,
};

enum class RangeEnd : std::uint8_t { low, high };

/// Why a request cannot be met.
struct Problem {
  Field field = Field::count;
  Phrase phrase;
  std::array<std::string, 3> arguments{};
  /// If the field is a range, and one end alone is at fault.
  std::optional<RangeEnd> end{};
};

/// "expected a whole number from 1 to 9, not 'x'": without the field's name or a final stop.
std::string describe(const Problem& problem, Language language);

/// `value` means nothing if there is a problem.
template <typename Value>
struct Checked {
  Value value{};
  std::optional<Problem> problem;
};

/// The whole numbers that a field takes. Both ends are included.
struct Limits {
  std::uint64_t least = 0;
  std::uint64_t most = std::numeric_limits<std::uint64_t>::max();
};

/// Both ends are included.
struct Bounds {
  int low = 0;
  int high = 0;

  bool operator==(const Bounds&) const = default;
};

/// What a range may span, in whole numbers or, for numbers such as 4.5, in tenths.
struct Scale {
  Bounds limits;
  bool in_tenths = false;
};

}  // namespace sudoku::internal
