#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "board/grid.hpp"

// Results in the one form that every writer and front end takes: JSON, a row of a table and a
// JavaScript object are all made from a Record, and their descriptions from its Shape.
namespace sudoku::internal {

using Names = std::span<const std::string_view>;

struct Shape;

struct Type {
  enum class Kind : std::uint8_t { truth, number, text, grid, record, numbers };

  Kind kind = Kind::text;
  /// For a record.
  const Shape* shape = nullptr;
  /// For a text that is always one of a few.
  Names (*choices)() = nullptr;
  bool is_list = false;
  bool may_be_null = false;
  bool may_be_absent = false;
};

inline constexpr Type kTruthType{Type::Kind::truth};
inline constexpr Type kNumberType{Type::Kind::number};
/// As the item of a list.
inline constexpr Type kListOfNumbersType{Type::Kind::numbers};
inline constexpr Type kTextType{Type::Kind::text};
inline constexpr Type kGridType{Type::Kind::grid};

constexpr Type a(const Shape& shape) { return {Type::Kind::record, &shape}; }
constexpr Type one_of(Names (*choices)()) { return {Type::Kind::text, nullptr, choices}; }
constexpr Type list_of(Type type) {
  type.is_list = true;
  return type;
}
constexpr Type or_null(Type type) {
  type.may_be_null = true;
  return type;
}
constexpr Type or_absent(Type type) {
  type.may_be_absent = true;
  return type;
}

struct Member {
  std::string_view name;
  Type type;
  /// For the libraries' reference, where the name is not enough.
  std::string_view about{};
};

struct Shape {
  std::string_view name;
  std::span<const Member> members;
};

/// Written with one decimal, even if that is 0.
struct Tenths {
  int count = 0;
};

/// A member that is left out.
struct Absent {};

struct Value;
using List = std::vector<Value>;
/// A list of cells, digits or the like, without the weight of a List.
using Numbers = std::vector<int>;

struct Record {
  const Shape* shape = nullptr;
  /// One for each member of the shape.
  List values;
};

using AnyValue = std::variant<std::nullptr_t, Absent, bool, std::uint64_t, double, Tenths,
                              std::string, Grid, Numbers, List, Record>;

struct Value : AnyValue {
  using AnyValue::AnyValue;
  Value(int number) : AnyValue(static_cast<std::uint64_t>(number)) {}
  Value(std::string_view text) : AnyValue(std::string(text)) {}
  Value(const char* text) : AnyValue(std::string(text)) {}

  // Inline, these would be most of the code of everything that makes a value.
  Value();
  Value(const Value& other);
  Value(Value&& other) noexcept;
  Value& operator=(const Value& other);
  Value& operator=(Value&& other) noexcept;
  ~Value();

  /// Null if it holds something else.
  template <typename Kind>
  const Kind* as() const {
    return std::get_if<Kind>(static_cast<const AnyValue*>(this));
  }
};

inline Value only_if(bool is_there, Value value) { return is_there ? std::move(value) : Absent{}; }

/// The values come in the order of the shape's members.
template <typename... Each>
Record record_of(const Shape& shape, Each&&... values) {
  Record record{&shape, {}};
  record.values.reserve(sizeof...(values));
  (record.values.emplace_back(std::forward<Each>(values)), ...);
  return record;
}

template <typename Items, typename Convert>
List list_from(const Items& items, Convert convert) {
  List list;
  list.reserve(static_cast<std::size_t>(items.size()));
  for (const auto& item : items) list.emplace_back(convert(item));
  return list;
}

template <typename Set>
Numbers numbers_in(const Set& set) {
  Numbers numbers;
  for (const int number : set) numbers.push_back(number);
  return numbers;
}

}  // namespace sudoku::internal
