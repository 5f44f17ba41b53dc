#include "cli/arguments/options.hpp"

#include <algorithm>

#include "cli/failure.hpp"
#include "cli/system/process.hpp"
#include "cli/words/data_set.hpp"
#include "cli/words/usage.hpp"
#include "jobs/boards.hpp"
#include "jobs/forms/form_reader.hpp"
#include "jobs/words.hpp"

namespace sudoku::internal {
namespace {

constexpr Limits kThreadLimits{1, 1024};

#ifdef _WIN32
constexpr std::string_view kDefaultNewline = "crlf";
#else
constexpr std::string_view kDefaultNewline = "lf";
#endif

constexpr auto kExclusivePairs =
    std::to_array<std::array<std::string_view, 2>>({{"-m", "-r"},
                                                    {"-m", "-u"},
                                                    {"-m", "--rating"},
                                                    {"--keep-places", "--list"},
                                                    {"--keep-places", "--distinct"},
                                                    {"--keep-places", "--without"},
                                                    {"--first", "--student-id"}});

bool is_flag(std::string_view text) {
  return std::any_of(kFlags.begin(), kFlags.end(),
                     [text](const Flag& flag) { return flag.name == text; });
}

void check_values(const Flag& flag, const std::vector<std::string>& values, Language language) {
  for (const std::string& value : values) {
    if (flag.kind == FlagKind::toggle) {
      if (!value.empty()) throw UsageError(say(kTakesNoValue, language, {flag.name}));
    } else if (value.empty() || is_flag(value)) {
      throw UsageError(say(kNeedsValue, language, {flag.name}));
    }
  }
  if (values.size() > 1) throw UsageError(say(kGivenTwice, language, {flag.name}));
}

void check_syntax(const SplitArguments& arguments, Language language) {
  for (const Flag& flag : kFlags) {
    if (arguments.has(flag.name)) check_values(flag, arguments.values.at(flag.name), language);
  }
  for (const std::string& stray : arguments.strays) {
    const bool is_option = stray.size() > 1 && stray.front() == '-';
    if (!is_option && arguments.has("--check")) continue;  // a further file
    throw UsageError(
        say(is_option ? kUnknownOption : kStrayArgument, language, {printable(stray)}));
  }
  if (arguments.unfinished) {
    throw UsageError(say(kNeedsValue, language, {printable(*arguments.unfinished)}));
  }
}

Command find_command(const SplitArguments& arguments, Language language) {
  for (std::size_t k = 0; kFlags[k].kind == FlagKind::command; ++k) {
    if (arguments.has(kFlags[k].name)) return static_cast<Command>(k);
  }
  throw UsageError(say(kNoArguments, language));
}

void check_grading(const SplitArguments& arguments, Language language) {
  const auto piped = std::count(arguments.strays.begin(), arguments.strays.end(), "-") +
                     (arguments.value_of("--check") == "-" ? 1 : 0);
  if (piped > 1) throw UsageError(say(kGivenTwice, language, {"'-'"}));
  if (piped == 1 && arguments.value_of("--puzzles") == "-") {
    throw UsageError(say(kOneStandardInput, language, {"--check", "--puzzles"}));
  }
}

void check_combination(const SplitArguments& arguments, Command command, Language language) {
  for (const Flag& flag : kFlags) {
    if (arguments.has(flag.name) && (flag.commands & set_of(command)) == 0) {
      throw UsageError(say(kCannotCombine, language, {flag.name, flag_of(command)}));
    }
  }
  for (const auto& [one, other] : kExclusivePairs) {
    if (arguments.has(one) && arguments.has(other)) {
      throw UsageError(say(kCannotCombine, language, {one, other}));
    }
  }
  if (arguments.has("--by-solution") && !sifts(arguments)) {
    throw UsageError(say(kNeedsOneOf, language, {"--by-solution", "--distinct", "--without"}));
  }
  if (arguments.value_of("--convert") == "-" && arguments.value_of("--without") == "-") {
    throw UsageError(say(kOneStandardInput, language, {"--convert", "--without"}));
  }
  if (command == Command::check) check_grading(arguments, language);
}

std::vector<std::string_view> formats_for(Command command, const SplitArguments& arguments) {
  const Names usual = names_of<Format>();
  std::vector<std::string_view> formats(usual.begin(), usual.end());
  if (command == Command::check) std::erase(formats, name_of(Format::line));
  if (command == Command::check || (set_of(command) & kReporting) != 0) {
    std::erase(formats, name_of(Format::grid));
  }
  if (command == Command::convert && !sifts(arguments)) {
    for (const std::string_view name : names_of<BoardFormat>()) formats.push_back(name);
  }
  return formats;
}

Form form_of(const SplitArguments& arguments) {
  Form form;
  form.set(Field::newline, std::string(kDefaultNewline));
  if (arguments.has("--canonical") || arguments.has("--list")) form.set(Field::format, "line");
  for (const Flag& flag : kFlags) {
    if (flag.field && arguments.has(flag.name)) {
      form.set(*flag.field, *arguments.value_of(flag.name));
    }
  }
  return form;
}

std::optional<Language> read_language(FormReader& fields) {
  return fields.choice<Language>(Field::lang);
}

}  // namespace

bool sifts(const SplitArguments& arguments) {
  return arguments.has("--distinct") || arguments.has("--without");
}

Language choose_language(const SplitArguments& arguments) {
  const Form form = form_of(arguments);
  FormReader fields(form);
  if (const std::optional<Language> chosen = read_language(fields)) return *chosen;
  for (const char* const variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    if (const std::optional<std::string> locale = environment_variable(variable)) {
      return locale->starts_with("zh") ? Language::chinese : Language::english;
    }
  }
  return system_prefers_chinese() ? Language::chinese : Language::english;
}

InstructionSet choose_kernel(Language language) {
  const std::optional<std::string> name = environment_variable("SUDOKU_KERNEL");
  if (!name) return best_instruction_set();
  if (const auto set = usable_instruction_set_named(*name)) return *set;
  std::vector<std::string_view> usable;
  for (const InstructionSet set : usable_instruction_sets()) usable.push_back(name_of(set));
  throw UsageError(say(kUnusableKernel, language, {printable(*name), joined(usable, ", ")}));
}

Options read_options(const SplitArguments& arguments, Language language) {
  check_syntax(arguments, language);
  const Command command = find_command(arguments, language);
  check_combination(arguments, command, language);

  const bool writes_file = (set_of(command) & (kGenerating | set_of(Command::solve))) != 0;
  Options options{.command = command,
                  .form = form_of(arguments),
                  .arguments = arguments,
                  .input = *arguments.value_of(flag_of(command)),
                  .output = arguments.value_of("-o").value_or(writes_file ? "sudoku.txt" : "-"),
                  .kernel = choose_kernel(language),
                  .language = language,
                  .keep_going = arguments.has("--keep-going") || arguments.has("--keep-places"),
                  .quiet = arguments.has("--quiet")};
  FormReader fields(options.form);
  read_language(fields);
  fields.index_among(Field::format, formats_for(command, arguments));
  const auto threads = fields.number(Field::threads, kThreadLimits).value_or(usable_cores());
  options.threads = accept(fields.conclude(static_cast<std::size_t>(threads)), options);
  return options;
}

void refuse(const Problem& problem, const Options& options) {
  const auto flag = std::find_if(kFlags.begin(), kFlags.end(), [&](const Flag& candidate) {
    return candidate.field == problem.field && (candidate.commands & set_of(options.command)) != 0;
  });
  const std::string_view name = flag == kFlags.end() ? name_of(problem.field) : flag->name;
  throw UsageError(
      say(kFaultyValue, options.language, {name, describe(problem, options.language)}));
}

}  // namespace sudoku::internal
