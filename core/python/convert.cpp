#include "python/convert.hpp"

#include <unordered_map>

#include "cli/describe/describe.hpp"
#include "jobs/command.hpp"

namespace sudoku::internal::python {
namespace {

Value value_from(nb::handle value) {
  if (nb::isinstance<nb::bool_>(value)) return nb::cast<bool>(value);
  if (nb::isinstance<nb::float_>(value)) return nb::cast<double>(value);
  if (!nb::isinstance<nb::list>(value)) return text_in(value);
  List items;
  for (const nb::handle item : value) items.push_back(value_from(item));
  return items;
}

/// Making a string for each use would take most of the time. They live as long as the process.
nb::handle key_of(const Member& member) {
  static std::unordered_map<const Member*, nb::handle> keys;
  nb::handle& key = keys[&member];
  if (!key.is_valid()) key = to_python(in_snake_case(member.name)).release();
  return key;
}

struct ToPython {
  nb::object operator()(std::nullptr_t) const { return nb::none(); }
  nb::object operator()(Absent) const { return nb::none(); }
  nb::object operator()(bool truth) const { return nb::bool_(truth); }
  nb::object operator()(std::uint64_t whole) const { return nb::int_(whole); }
  nb::object operator()(double real) const { return nb::float_(real); }
  nb::object operator()(Tenths tenths) const { return nb::float_(tenths.count / 10.0); }
  nb::object operator()(const std::string& text) const { return to_python(text); }
  nb::object operator()(const Grid& grid) const { return to_python(to_line(grid)); }
  nb::object operator()(const Numbers& numbers) const {
    nb::list list;
    for (const int number : numbers) list.append(number);
    return list;
  }
  nb::object operator()(const List& items) const {
    nb::list list;
    for (const Value& item : items) list.append(value_to_python(item));
    return list;
  }
  nb::object operator()(const Record& record) const {
    nb::dict members;
    for (std::size_t k = 0; k < record.values.size(); ++k) {
      const Value& value = record.values[k];
      if (value.as<Absent>() == nullptr)
        members[key_of(record.shape->members[k])] = value_to_python(value);
    }
    return members;
  }
};

}  // namespace

std::string_view text_in(nb::handle text) {
  Py_ssize_t size = 0;
  const char* const bytes = PyUnicode_AsUTF8AndSize(text.ptr(), &size);
  if (bytes == nullptr) throw nb::python_error();
  return {bytes, static_cast<std::size_t>(size)};
}

nb::str to_python(std::string_view text) { return nb::str(text.data(), text.size()); }

nb::object value_to_python(const Value& value) {
  return std::visit(ToPython{}, static_cast<const AnyValue&>(value));
}

Request request_from(const std::vector<const Option*>& options, const nb::dict& given,
                     Caller caller) {
  std::vector<Given> values;
  for (const auto [key, value] : given) {
    std::string name(text_in(key));
    for (const Option* option : options) {
      if (in_snake_case(option->name) == name) name = option->name;
    }
    values.push_back({std::move(name), value_from(value)});
  }
  return {options, values, caller};
}

void refuse(const std::string& message) { throw nb::value_error(message.c_str()); }

void refuse(const Problem& problem, Language language) {
  std::string message = describe(problem, language);
  for (const Command* command : all_commands()) {
    for (const Option* option : command->options) {
      const std::size_t at = message.find(option->name);
      if (at != std::string::npos)
        message.replace(at, option->name.size(), in_snake_case(option->name));
    }
  }
  refuse(message);
}

}  // namespace sudoku::internal::python
