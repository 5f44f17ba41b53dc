#pragma once

#include <array>
#include <cstdint>
#include <limits>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "text/language.hpp"
#include "text/value.hpp"
#include "text/wording/requests.hpp"

// Options as commands declare them, and the one place where their values are checked.
namespace sudoku::internal {

/// `choices` is one or more, as a list or with commas. `input` is more puzzles, and `output` a
/// file's name.
enum class Takes : std::uint8_t { nothing, number, range, choice, choices, text, input, output };

/// Who may give an option. `writing` is for callers that want text: the program, and the
/// libraries' `write`. What is only for the page is in no manual.
enum class Scope : std::uint8_t { all, writing, program, libraries, page };

/// Both ends are included.
struct Limits {
  std::uint64_t least = 0;
  std::uint64_t most = std::numeric_limits<std::uint64_t>::max();
};

class Request;

struct Option {
  /// As the libraries spell it.
  std::string_view name;
  /// As the program does.
  std::string_view flag{};
  Takes takes = Takes::nothing;
  /// Stands for the value in the help, where its choices do not.
  std::string_view placeholder{};
  /// Of a number, or of a range's ends.
  Limits limits{};
  /// Gives a range other limits, by the options that are declared before it.
  Limits (*limits_by)(const Request&) = nullptr;
  /// A range's ends are numbers such as 4.5, and its limits are in tenths.
  bool in_tenths = false;
  /// The name of the option that takes away the upper limit.
  std::string_view lifted_by{};
  /// In the order of the enumeration that they stand for.
  Names (*choices)() = nullptr;
  /// So many of the first choices may also be given as 1, 2, 3.
  std::size_t numbered = 0;
  /// The number, or the index of the choice, when none is given.
  std::optional<std::uint64_t> usual{};
  /// The names of the options that cannot be given with it.
  std::array<std::string_view, 3> excludes{};
  Scope scope = Scope::all;
  /// For a wrong number, where the limits do not tell which are right.
  const Phrase* complaint = nullptr;
  Phrase help{};
};

template <const auto& kNames>
Names choices_in() {
  return kNames;
}

std::string joined(Names names, std::string_view separator);

/// Why a request cannot be met.
struct Problem {
  /// The option at fault, as the caller spells it.
  std::string field;
  /// "expected a whole number from 1 to 9, not 'x'": without the field or a final stop.
  std::string message;
  /// "low" or "high", if one end of a range is at fault.
  std::string_view end{};
  /// The message goes on from the field, as in "-m cannot be used with -r".
  bool is_predicate = false;
};

/// "-c: expected ...".
std::string describe(const Problem& problem, Language language);

/// An option as a front end has it: as typed, or as a truth, a number or a list of two.
struct Given {
  std::string name;
  Value value;
};

/// Who asks: the program, a library for text, or a library for values.
enum class Caller : std::uint8_t { program, writer, library };

bool may_give(Caller caller, const Option& option);

struct Answers;

/// The checked values of a command's options. It keeps the first problem, and reads an option that
/// is at fault as not given, so a caller can read them all and look for a problem once.
class Request {
 public:
  Request(std::vector<const Option*> options, const std::vector<Given>& given, Caller caller);

  /// For a command about files of answers, the front end sets this.
  Answers* answers = nullptr;

  Caller caller() const { return caller_; }
  Language language() const { return language_; }

  /// For an option that takes nothing: whether it is on.
  bool has(const Option& option) const { return find(option.name) != nullptr; }
  /// As given, or else the usual one, which there must be.
  std::uint64_t number(const Option& option) const;
  template <typename Enum>
  Enum choice(const Option& option) const {
    return static_cast<Enum>(number(option));
  }
  /// The index of each choice, once, as they were given. Empty if there is none.
  std::vector<std::uint64_t> choices(const Option& option) const;
  /// Empty if it is not given.
  std::optional<Limits> range(const Option& option) const;
  std::optional<std::string> text(const Option& option) const;

  /// For a limit that depends on other options.
  void check_within(const Option& option, Limits limits);
  Problem problem_with(const Option& option, const Phrase& phrase,
                       std::initializer_list<std::string_view> arguments = {}) const;
  void refuse(Problem problem);
  const std::optional<Problem>& problem() const { return problem_; }
  std::string_view spelling_of(std::string_view name) const;

 private:
  struct Setting {
    const Option* option = nullptr;
    /// A number, or a choice's index, is `least`.
    Limits numbers{};
    std::string text{};
    std::vector<std::uint64_t> choices{};
  };

  const Option* option_named(std::string_view name) const;
  const Setting* find(std::string_view name) const;
  void set(const Option& option, const Value& value);
  std::optional<std::uint64_t> read_number(const Option& option, const Value& value, Limits limits);
  std::optional<std::uint64_t> read_choice(const Option& option, const Value& value);
  void set_choices(const Option& option, const Value& value);
  std::optional<Limits> read_range(const Option& option, const Value& value);

  std::vector<const Option*> options_;
  Caller caller_;
  Language language_ = Language::english;
  std::vector<Setting> settings_;
  std::optional<Problem> problem_;
};

/// "a,b", "a+b", or "a b", as PowerShell passes the first. A Chinese keyboard types the wide comma.
List items_of(std::string list);

/// A value as a message quotes it: cut short, and safe to show on a terminal.
std::string quote_of(const Value& value);

/// One of an option's limits, or an end of its range.
std::string shown_for(const Option& option, std::uint64_t number);

inline constexpr std::array<std::string_view, 2> kLanguageNames{"en", "zh"};
/// Every command has it. It is read first, since the problems of the others are worded in it.
inline constexpr Option kLang{
    .name = "lang",
    .flag = "--lang",
    .takes = Takes::choice,
    .choices = choices_in<kLanguageNames>,
    .help = {"the language of names, sentences and messages", "名称、句子和消息所用的语言"}};

}  // namespace sudoku::internal
