#pragma once

#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sudoku::internal {

/// The command line sorted by flag, with nothing judged yet.
struct SplitArguments {
  /// For each flag of kFlags that was given, one value for each time. A toggle's value is empty,
  /// unless it was written as in --quiet=no.
  std::map<std::string_view, std::vector<std::string>> values;
  /// Unknown options and words that belong to no flag.
  std::vector<std::string> strays;
  /// The last argument, if it is a flag that lacks its value.
  std::optional<std::string> unfinished;

  bool has(std::string_view flag) const { return values.count(flag) != 0; }
  std::optional<std::string> value_of(std::string_view flag) const {
    return has(flag) ? std::optional(values.at(flag).front()) : std::nullopt;
  }
};

/// `arguments` leaves out the program's name.
SplitArguments split_arguments(const std::vector<std::string>& arguments);

}  // namespace sudoku::internal
