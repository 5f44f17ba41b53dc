#pragma once

#include <algorithm>
#include <cassert>
#include <cstddef>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>

// What flags, JSON and JavaScript call the values of an enumeration.
namespace sudoku::internal {

using Names = std::span<const std::string_view>;

/// In the order of the enumeration. names.cpp has the tables.
template <typename Enum>
Names names_of();

template <typename Enum>
requires std::is_enum_v<Enum> std::string_view name_of(Enum value) {
  assert(static_cast<std::size_t>(value) < names_of<Enum>().size());
  return names_of<Enum>()[static_cast<std::size_t>(value)];
}

template <typename Enum>
std::optional<Enum> value_named(std::string_view name) {
  const Names names = names_of<Enum>();
  const auto found = std::find(names.begin(), names.end(), name);
  if (found == names.end()) return std::nullopt;
  return static_cast<Enum>(found - names.begin());
}

std::string joined(Names names, std::string_view separator);

}  // namespace sudoku::internal
