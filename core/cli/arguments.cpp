#include "cli/arguments.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "cli/failure.hpp"
#include "cli/system/process.hpp"
#include "cli/words/usage.hpp"

namespace sudoku::internal {
namespace {

struct Flag {
  /// The usual spelling.
  std::string_view name;
  bool takes_value = true;
  const Command* command = nullptr;
};
using Flags = std::map<std::string, Flag, std::less<>>;

/// By every spelling. A flag of one letter can also be spelled out, as --level for -m.
Flags all_flags() {
  Flags flags{{"--help", {"--help", false}},
              {"-h", {"--help", false}},
              {"--version", {"--version", false}}};
  Flags spelled_out;
  const auto add = [&](std::string_view name, const Flag& flag) {
    if (!flag.name.empty()) flags.emplace(flag.name, flag);
    if (flag.name.size() == 2) spelled_out.emplace("--" + std::string(name), flag);
  };
  for (const Command* command : all_commands()) {
    add(command->name, {command->flag, true, command});
    for (const Option* option : options_of(*command)) {
      add(option->name, {option->flag, option->takes != Takes::nothing});
    }
  }
  flags.merge(spelled_out);
  return flags;
}

/// Chinese keyboards and word processors make other dashes.
std::string with_plain_dashes(std::string word) {
  constexpr std::array<std::array<std::string_view, 2>, 4> kDashes{
      {{"－", "-"}, {"–", "-"}, {"−", "-"}, {"—", "--"}}};
  for (std::size_t at = 0; at < 2; ++at) {
    for (const auto& [dash, plain] : kDashes) {
      if (at <= word.size() && word.compare(at, dash.size(), dash) == 0)
        word.replace(at, dash.size(), plain);
    }
  }
  return word;
}

std::size_t edits_between(std::string_view one, std::string_view other) {
  std::vector<std::size_t> row(other.size() + 1);
  std::iota(row.begin(), row.end(), 0);
  for (const char letter : one) {
    std::size_t diagonal = row[0]++;
    for (std::size_t k = 1; k < row.size(); ++k) {
      const std::size_t replaced = diagonal + (letter == other[k - 1] ? 0 : 1);
      diagonal = std::exchange(row[k], std::min({replaced, row[k] + 1, row[k - 1] + 1}));
    }
  }
  return row.back();
}

/// What people call a flag that is nothing like its spelling.
constexpr auto kOtherWords = std::to_array<std::array<std::string_view, 2>>({
    {" generate make new create ", "-n"},
    {" difficulty ", "-m"},
    {" variant killer jigsaw diagonal windoku ", "--rules"},
});

/// The flags that a word is, but for its case and dashes; else those that it starts, or nearly is.
std::vector<std::string_view> flags_like(const std::string& word, const Flags& flags) {
  constexpr std::size_t kTellingLetters = 3;
  const auto bare = [](std::string_view text) {
    return text.substr(std::min(text.find_first_not_of("-/"), text.size()));
  };
  const std::string typed = in_lower_case(bare(word));
  for (const auto& [other_words, flag] : kOtherWords) {
    if (other_words.find(' ' + typed + ' ') != std::string_view::npos) return {flag};
  }
  std::array<std::vector<std::string_view>, 3> by_likeness;
  for (const auto& [spelling, flag] : flags) {
    const std::string_view letters = bare(spelling);
    if (letters == typed) by_likeness[0].push_back(spelling);
    if (typed.size() < kTellingLetters) continue;
    if (letters.starts_with(typed)) by_likeness[1].push_back(spelling);
    if (edits_between(typed, letters) * 2 < std::min<std::size_t>(typed.size(), 5))
      by_likeness[2].push_back(spelling);
  }
  const auto found = std::find_if(by_likeness.begin(), by_likeness.end(),
                                  [](const auto& some) { return !some.empty(); });
  return found == by_likeness.end() ? std::vector<std::string_view>{} : *found;
}

/// The words of a command line, sorted by flag.
class Words {
 public:
  explicit Words(const std::vector<std::string>& words) {
    for (std::size_t k = 0; k < words.size(); ++k) {
      auto [flag, value] = split(words[k], k == 0 || (k == 1 && words[0] == "help"));
      if (flag == nullptr) {
        strays.push_back(words[k]);
        continue;
      }
      const bool has_next = k + 1 < words.size() && !flags.contains(words[k + 1]);
      if (flag->takes_value && !value && has_next) value = words[++k];
      found.emplace_back(*flag, value);
    }
  }

  const std::optional<std::string>* value_of(std::string_view name) const {
    const auto match = std::find_if(found.begin(), found.end(),
                                    [name](const auto& each) { return each.first.name == name; });
    return match == found.end() ? nullptr : &match->second;
  }

  const Flags flags = all_flags();
  std::vector<std::pair<Flag, std::optional<std::string>>> found;
  std::vector<std::string> strays;

 private:
  /// Also takes --seed=5 and -c5, and at the start a command's bare name.
  std::pair<const Flag*, std::optional<std::string>> split(const std::string& typed,
                                                           bool is_first) const {
    const auto flag_for = [&](std::string_view spelling) {
      const auto match = flags.find(spelling);
      return match == flags.end() ? nullptr : &match->second;
    };
    if (is_first && (typed == "help" || typed == "/?" || typed == "-?"))
      return {flag_for("--help"), {}};
    if (const Command* named = is_first ? command_named(typed) : nullptr)
      return {flag_for(named->flag), {}};
    const std::string word = with_plain_dashes(typed);
    if (const Flag* flag = flag_for(word)) return {flag, {}};
    const std::size_t sign = word.find('=');
    if (word.starts_with("--") && sign != std::string::npos) {
      return {flag_for(word.substr(0, sign)), word.substr(sign + 1)};
    }
    const Flag* const letter = flags.contains('-' + word) ? nullptr : flag_for(word.substr(0, 2));
    if (letter == nullptr || !letter->takes_value || sign == 2) return {};
    return {letter, word.substr(2)};
  }
};

void check_syntax(const Words& words, Language language) {
  for (const auto& [flag, value] : words.found) {
    const auto refuse = [&, name = flag.name](const Phrase& phrase) {
      throw UsageError(say(phrase, language, {name}));
    };
    if (flag.takes_value && value.value_or("").empty()) refuse(kNeedsValue);
    if (!flag.takes_value && value) refuse(kTakesNoValue);
    if (words.value_of(flag.name) != &value) refuse(kGivenTwice);
  }
}

[[noreturn]] void refuse_stray(const std::string& word, const Words& words, bool has_command,
                               Language language) {
  const std::string shown = printable(word);
  const std::string plain = with_plain_dashes(word);
  const bool is_option = plain.size() > 1 && plain.front() == '-';
  std::string complaint = say(is_option ? kUnknownOption : kStrayArgument, language, {shown});
  const auto likely = flags_like(plain.substr(0, plain.find('=')), words.flags);
  if ((is_option || !has_command) && !likely.empty()) {
    complaint = say(kDidYouMean, language, {complaint, joined(likely, say(kOr, language))});
  } else if (!is_option && !has_command) {
    const bool is_count =
        word.find_first_not_of("0123456789") == std::string::npos && !looks_like_a_puzzle(word);
    complaint = say(is_count ? kHowToMake : kHowToSolve, language, {shown});
  }
  throw UsageError(complaint);
}

}  // namespace

Language choose_language(const std::vector<std::string>& words) {
  const Words sorted(words);
  if (const auto* name = sorted.value_of(kLang.flag)) {
    const Request request({&kLang}, {{std::string(kLang.name), name->value_or("")}},
                          Caller::program);
    if (!request.problem()) return request.language();
  }
  for (const char* const variable : {"LC_ALL", "LC_MESSAGES", "LANG"}) {
    if (const std::optional<std::string> locale = environment_variable(variable)) {
      return locale->starts_with("zh") ? Language::chinese : Language::english;
    }
  }
  return system_prefers_chinese() ? Language::chinese : Language::english;
}

Invocation read_arguments(const std::vector<std::string>& typed, Language language) {
  const Words words(typed);
  Invocation call{.wants_help = words.value_of("--help") != nullptr,
                  .wants_version = words.value_of("--version") != nullptr};
  for (const auto& [flag, value] : words.found) {
    if (call.command == nullptr) call.command = flag.command;
  }
  if (call.wants_help || call.wants_version) return call;

  check_syntax(words, language);
  const bool takes_many = call.command != nullptr && call.command->topic == Topic::answers;
  for (const std::string& stray : words.strays) {
    const bool is_option = stray.size() > 1 && with_plain_dashes(stray).front() == '-';
    if (is_option || !takes_many) refuse_stray(stray, words, call.command != nullptr, language);
  }
  if (call.command == nullptr) throw UsageError(say(kNoArguments, language));

  const std::vector<const Option*> options = options_of(*call.command);
  for (const auto& [flag, value] : words.found) {
    const auto option =
        std::find_if(options.begin(), options.end(),
                     [name = flag.name](const Option* each) { return each->flag == name; });
    if (option != options.end()) {
      call.given.push_back({std::string((*option)->name), value ? Value(*value) : true});
    } else if (flag.command == call.command) {
      call.inputs.push_back(*value);
    } else {
      throw UsageError(say(kCannotCombine, language, {flag.name, call.command->flag}));
    }
  }
  call.inputs.insert(call.inputs.end(), words.strays.begin(), words.strays.end());
  return call;
}

bool looks_like_a_puzzle(std::string_view word) {
  constexpr std::size_t kShortestWithRules = 12;
  const auto has_only = [word](std::string_view signs) {
    return word.find_first_not_of(signs) == std::string_view::npos;
  };
  // With fewer than all the cells, the reader still says how many there are.
  if (has_only("0123456789._*xX- "))
    return word.size() > kCells / 2 || word.size() == 16 || word.size() == 36;
  if (word.size() < kShortestWithRules || word.find_first_of("/\\") != std::string_view::npos)
    return false;
  // A drive's letter has a colon too.
  return word.size() >= kCells || word.find(':', 2) != std::string_view::npos;
}

}  // namespace sudoku::internal
