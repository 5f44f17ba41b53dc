// The types that web/engine and the npm package build on.
#include <algorithm>

#include "cli/describe/describe.hpp"
#include "cli/words/help.hpp"

namespace sudoku::internal {
namespace {

std::string union_of(Names names) { return '\'' + joined(names, "' | '") + '\''; }

std::string type_of(const Type& type) {
  std::string name = std::array{
      "boolean", "number", "string", "Grid", "", "number[]"}[static_cast<int>(type.kind)];
  if (type.shape != nullptr) name = type.shape->name;
  if (type.choices != nullptr) name = union_of(type.choices());
  return name + (type.is_list ? "[]" : "") + (type.may_be_null ? " | null" : "");
}

std::string type_of(const Option& option) {
  switch (option.takes) {
    case Takes::nothing: return "boolean";
    case Takes::number: return option.limits.most == Limits{}.most ? "Whole" : "number";
    case Takes::range: return "readonly [low: number, high: number]";
    case Takes::input: return "Inputs";
    // Where the help does not list the choices, they are many and may grow.
    case Takes::choice: return option.placeholder.empty() ? union_of(option.choices()) : "string";
    case Takes::choices: {
      const std::string one = union_of(option.choices());
      return one + " | readonly (" + one + ")[]";
    }
    default: return "string";
  }
}

std::string member_line(std::string_view indent, std::string_view about, std::string_view name,
                        bool is_optional, const std::string& type) {
  std::string line;
  if (!about.empty()) line.append(indent).append("/** ").append(about).append(" */\n");
  return line.append(indent).append(name).append(is_optional ? "?: " : ": ") + type + ";\n";
}

void add_with_parts(const Shape* shape, std::vector<const Shape*>& shapes) {
  if (shape == nullptr || std::count(shapes.begin(), shapes.end(), shape) > 0) return;
  shapes.push_back(shape);
  for (const Member& member : shape->members) add_with_parts(member.type.shape, shapes);
}

/// An interface with a member for each command, which holds the options that `is_wanted` picks.
template <typename Wanted>
std::string options_interface(std::string_view name, Wanted is_wanted) {
  std::string text = "export interface " + std::string(name) + "<Inputs = never> {\n";
  for (const Command* command : all_commands()) {
    text += "  " + std::string(command->name) + ": {\n";
    for (const Option* option : options_of(*command)) {
      if (!is_wanted(*option)) continue;
      text += member_line("    ", help_of(*option, {}, Language::english), option->name, true,
                          type_of(*option));
    }
    text += "  };\n";
  }
  return text + "}\n\n";
}

}  // namespace

std::vector<const Shape*> all_shapes() {
  std::vector<const Shape*> shapes;
  for (const Command* command : all_commands()) {
    for (const Shape* shape : command->shapes) add_with_parts(shape, shapes);
  }
  return shapes;
}

std::string typescript_declarations() {
  std::string text = R"(// Made from the declarations of the commands, in core/jobs/commands.

/**
 * The cells in reading order: 81 for classic Sudoku. A blank is '.', or on input also '0'. A puzzle
 * with other rules has those and a colon in front.
 */
export type Grid = string;
/** Up to 2^64 - 1. Past 2^53, only a string or a BigInt is exact. */
export type Whole = number | bigint | string;

)";
  text += "/** Each command's options. `Inputs` is the type of those that hold puzzles. */\n" +
          options_interface("Options", [](const Option& option) {
            return may_give(Caller::library, option) && option.scope != Scope::page;
          });
  text += "/** The further options of a command that writes text. */\n" +
          options_interface("Writing",
                            [](const Option& option) { return option.scope == Scope::writing; });
  text += "/** The records that each command gives. */\nexport interface Results {\n";
  for (const Command* command : all_commands()) {
    std::vector<std::string_view> names;
    for (const Shape* shape : command->shapes) names.push_back(shape->name);
    text +=
        member_line("  ", "", command->name, false, names.empty() ? "never" : joined(names, " | "));
  }
  text += "}\n";
  for (const Shape* shape : all_shapes()) {
    text += "\nexport interface " + std::string(shape->name) + " {\n";
    for (const auto& [name, type, about] : shape->members)
      text += member_line("  ", about, name, type.may_be_absent, type_of(type));
    text += "}\n";
  }
  return text;
}

}  // namespace sudoku::internal
