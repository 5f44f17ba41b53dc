// The types and the help that the Python package builds on.
#include <algorithm>

#include "cli/describe/describe.hpp"
#include "cli/words/help.hpp"

namespace sudoku::internal {
namespace {

std::string python_string(std::string_view text) {
  std::string quoted = "\"";
  for (const char symbol : text) quoted.append(symbol == '"' || symbol == '\\', '\\') += symbol;
  return quoted + '"';
}

std::string literal_of(Names names) { return "Literal[\"" + joined(names, "\", \"") + "\"]"; }

std::string python_type(const Member& member) {
  const Type& type = member.type;
  std::string name =
      std::array{"bool", "int", "str", "str", "", "list[int]"}[static_cast<int>(type.kind)];
  // Ratings are the only numbers with a fraction.
  if (member.name == "rating" || member.name == "ep" || member.name == "ed") name = "float";
  if (type.shape != nullptr) name = python_string(type.shape->name);
  if (type.choices != nullptr) name = literal_of(type.choices());
  if (type.is_list) name = "list[" + name + ']';
  if (type.may_be_null) name = "Optional[" + name + ']';
  return type.may_be_absent ? "NotRequired[" + name + ']' : name;
}

std::string python_type(const Option& option) {
  switch (option.takes) {
    case Takes::nothing: return "bool";
    case Takes::number: return "int";
    case Takes::range: return option.in_tenths ? "tuple[float, float]" : "tuple[int, int] | int";
    case Takes::choice: return option.placeholder.empty() ? literal_of(option.choices()) : "str";
    case Takes::choices: return "Sequence[str] | " + literal_of(option.choices());
    default: return "str";
  }
}

/// The count, and an option that holds puzzles, are arguments of their own. No count is too large.
bool is_keyword(const Option& option, const Command& command) {
  const bool is_about_count =
      command.topic == Topic::count && (option.flag == command.flag || option.name == "noLimit");
  return may_give(Caller::library, option) && option.scope != Scope::page &&
         option.takes != Takes::input && !is_about_count;
}

std::string options_class(const Command& command) {
  std::string name(command.name);
  name[0] = static_cast<char>(name[0] - 'a' + 'A');
  std::string text = "\n\nclass " + name + "Options(" +
                     (command.topic == Topic::puzzles ? "Reading" : "Running") +
                     ", total=False):\n";
  std::string help;
  for (const Option* option : command.options) {
    if (!is_keyword(*option, command)) continue;
    const std::string keyword = in_snake_case(option->name);
    const std::string about = python_string(help_of(*option, {}, Language::english));
    text += "    " + keyword + ": " + python_type(*option) + " | None\n    " + about + '\n';
    help += "    " + python_string(keyword) + ": " + about + ",\n";
  }
  return text + (help.empty() ? "    pass\n" : "") + "\n\nHELP[" + name + "Options] = {\n" + help +
         "}\n";
}

std::string record_class(const Shape& shape) {
  // Some members are named as Python's keywords, so the class syntax will not do.
  std::string text =
      '\n' + std::string(shape.name) + " = TypedDict(" + python_string(shape.name) + ", {\n";
  for (const Member& member : shape.members) {
    if (!member.about.empty()) text.append("    # ").append(member.about) += '\n';
    text += "    " + python_string(in_snake_case(member.name)) + ": " + python_type(member) + ",\n";
  }
  return text + "})\n";
}

}  // namespace

std::string python_declarations() {
  std::string text =
      R"("""The options and the records of the commands, made from their declarations."""
from collections.abc import Sequence
from typing import Literal, NotRequired, Optional, TypedDict

from ._options import HELP, Reading, Running
)";
  for (const Command* command : all_commands()) text += options_class(*command);
  for (const Shape* shape : all_shapes()) text += record_class(*shape);
  return text;
}

}  // namespace sudoku::internal
