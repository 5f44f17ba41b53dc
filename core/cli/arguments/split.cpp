#include "cli/arguments/split.hpp"

#include <CLI/CLI.hpp>

#include "cli/arguments/flags.hpp"

// CLI11 only splits: its conversions are lenient and its messages are English, so values are
// judged by core/jobs and worded by the catalogue.
namespace sudoku::internal {
namespace {

constexpr std::string_view kToggled = "true";  // what CLI11 records for a bare toggle

CLI::Option* declare(CLI::App& app, const Flag& flag) {
  const std::string name(flag.name);
  CLI::Option* const option =
      flag.kind == FlagKind::toggle ? app.add_flag(name) : app.add_option(name);
  return option->multi_option_policy(CLI::MultiOptionPolicy::TakeAll);
}

}  // namespace

SplitArguments split_arguments(const std::vector<std::string>& arguments) {
  CLI::App app;
  app.set_help_flag();
  app.allow_extras();
  app.allow_windows_style_options(false);  // they would take /tmp/a for an option
  std::vector<CLI::Option*> options;
  options.reserve(kFlags.size());
  for (const Flag& flag : kFlags) options.push_back(declare(app, flag));

  SplitArguments split;
  try {
    app.parse(std::vector<std::string>(arguments.rbegin(), arguments.rend()));
  } catch (const CLI::ArgumentMismatch&) {
    split.unfinished = arguments.back();
  }
  split.strays = app.remaining();
  for (std::size_t k = 0; k < kFlags.size(); ++k) {
    for (const std::string& value : options[k]->results()) {
      const bool is_bare = kFlags[k].kind == FlagKind::toggle && value == kToggled;
      split.values[kFlags[k].name].push_back(is_bare ? "" : value);
    }
  }
  return split;
}

}  // namespace sudoku::internal
