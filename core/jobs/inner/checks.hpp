#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>

#include "jobs/names.hpp"
#include "jobs/problem.hpp"

// What the `validate` functions are made of.
namespace sudoku::internal {

// `shown` is the value as the message is to quote it.
Problem not_a_number(Field field, std::string_view shown, Limits limits);
Problem not_a_choice(Field field, std::string_view shown, const std::string& choices);
/// `phrase` takes the text and the ends of the scale.
Problem range_problem(Field field, Phrase phrase, std::string_view shown, Scale scale,
                      std::optional<RangeEnd> end);
Problem end_off_scale(Field field, RangeEnd end, std::string_view shown, Scale scale);

/// Keeps the first problem.
class Checks {
 public:
  template <typename Integer>
  void number(Field field, Integer value, Limits limits) {
    if (std::cmp_less(value, limits.least) || std::cmp_greater(value, limits.most)) {
      refuse(not_a_number(field, std::to_string(value), limits));
    }
  }

  template <typename Enum>
  void choice(Field field, Enum value) {
    const auto index = static_cast<std::size_t>(value);
    if (index < names_of<Enum>().size()) return;
    refuse(not_a_choice(field, std::to_string(index), joined(names_of<Enum>(), ", ")));
  }

  void range(Field field, Bounds bounds, Scale scale);

  void refuse(Problem problem) {
    if (!problem_) problem_ = std::move(problem);
  }
  const std::optional<Problem>& problem() const { return problem_; }

 private:
  std::optional<Problem> problem_;
};

/// Cut short, and safe to show on a terminal.
std::string quote_of(std::string_view text);

}  // namespace sudoku::internal
