#include "jobs/request.hpp"

#include <algorithm>
#include <charconv>
#include <cmath>
#include <utility>

#include "logic/rating.hpp"

namespace sudoku::internal {
namespace {

/// Past this, a JavaScript number has lost its last digits.
constexpr double kLargestExact = 9007199254740991;

bool is_digits(std::string_view text) {
  return !text.empty() && text.find_first_not_of("0123456789") == std::string_view::npos;
}

std::optional<std::uint64_t> whole_number_in(const Value& value) {
  if (const auto* number = value.as<std::uint64_t>()) return *number;
  if (const auto* real = value.as<double>()) {
    const bool is_whole = *real >= 0 && *real <= kLargestExact && *real == std::floor(*real);
    return is_whole ? std::optional(static_cast<std::uint64_t>(*real)) : std::nullopt;
  }
  const auto* text = value.as<std::string>();
  std::uint64_t number = 0;
  if (text == nullptr || !is_digits(*text)) return std::nullopt;
  const auto result = std::from_chars(text->data(), text->data() + text->size(), number);
  return result.ec == std::errc{} ? std::optional(number) : std::nullopt;
}

/// Of a number such as 4.5; with a fraction if it has more decimals than one.
std::optional<double> tenths_in(const Value& value) {
  constexpr double kRoundingError = 1e-6;
  if (const auto* real = value.as<double>()) {
    const double nearest = std::round(*real * 10);
    return std::abs(*real * 10 - nearest) < kRoundingError ? nearest : *real * 10;
  }
  const auto* text = value.as<std::string>();
  if (text == nullptr) return std::nullopt;
  const std::size_t point = text->find_first_of(".,");  // some phones' keypads have only a comma
  const std::optional<std::uint64_t> whole = whole_number_in(text->substr(0, point));
  const std::string decimals = point == std::string::npos ? "0" : text->substr(point + 1);
  if (!whole || !is_digits(decimals)) return std::nullopt;
  const bool has_more = decimals.find_first_not_of('0', 1) != std::string::npos;
  return static_cast<double>(*whole) * 10 + (decimals[0] - '0') + (has_more ? 0.5 : 0);
}

/// "30~40", "30-40" or "30". A Chinese keyboard types the wide tilde.
List ends_of(const std::string& range) {
  for (const std::string_view sign : {"~", "～", "-"}) {
    const std::size_t at = range.find(sign);
    if (at != std::string::npos) return {range.substr(0, at), range.substr(at + sign.size())};
  }
  return {range, range};
}

}  // namespace

List items_of(std::string list) {
  constexpr std::string_view kWideComma = "，";
  for (std::size_t at = 0; (at = list.find(kWideComma)) != std::string::npos;) {
    list.replace(at, kWideComma.size(), ",");
  }
  List items;
  for (std::size_t at = 0, end = 0; at < list.size(); at = end + 1) {
    end = std::min(list.find_first_of(",+ ", at), list.size());
    if (end > at) items.emplace_back(list.substr(at, end - at));
  }
  return items.empty() ? List{list} : items;
}

std::string joined(Names names, std::string_view separator) {
  std::string text;
  for (const std::string_view name : names) text.append(text.empty() ? "" : separator).append(name);
  return text;
}

std::string quote_of(const Value& value) {
  constexpr std::size_t kLongestQuote = 60;
  if (const auto* text = value.as<std::string>()) {
    return printable(text->substr(0, kLongestQuote)) + (text->size() > kLongestQuote ? "..." : "");
  }
  if (const auto whole = whole_number_in(value)) return std::to_string(*whole);
  if (const auto* truth = value.as<bool>()) return *truth ? "true" : "false";
  if (const auto* real = value.as<double>()) {
    std::string digits = std::to_string(*real);
    digits.erase(digits.find_last_not_of('0') + 1);
    return digits.erase(digits.find_last_not_of('.') + 1);
  }
  const auto* list = value.as<List>();
  const bool is_pair = list != nullptr && list->size() == 2;
  return is_pair ? quote_of(list->front()) + '~' + quote_of(list->back()) : "...";
}

std::string shown_for(const Option& option, std::uint64_t number) {
  return option.in_tenths ? format_tenths(static_cast<int>(number)) : with_separators(number);
}

std::string describe(const Problem& problem, Language language) {
  if (problem.field.empty()) return problem.message;
  return say(problem.is_predicate ? Phrase{"{0} {1}", "{0} {1}"} : Phrase{"{0}: {1}", "{0}：{1}"},
             language, {problem.field, problem.message});
}

bool may_give(Caller caller, const Option& option) {
  switch (option.scope) {
    case Scope::all: return true;
    case Scope::writing: return caller != Caller::library;
    case Scope::program: return caller == Caller::program;
    default: return caller != Caller::program;
  }
}

Request::Request(std::vector<const Option*> options, const std::vector<Given>& given, Caller caller)
    : options_(std::move(options)), caller_(caller) {
  // In the order of declaration, which puts an option before those that it bears on.
  for (const Option* option : options_) {
    for (const auto& [name, value] : given) {
      if (name == option->name && may_give(caller, *option)) set(*option, value);
      if (option == &kLang && has(kLang)) language_ = choice<Language>(kLang);
    }
  }
  for (const Given& each : given) {
    const Option* const option = option_named(each.name);
    if (option != nullptr && may_give(caller, *option)) continue;
    std::vector<std::string_view> known;
    for (const Option* other : options_) {
      if (may_give(caller, *other) && other->scope != Scope::page) known.push_back(other->name);
    }
    refuse({quote_of(each.name), say(kUnknownHere, language_, {joined(known, ", ")})});
  }
  for (const Setting& setting : settings_) {
    for (const std::string_view other : setting.option->excludes) {
      if (find(other) == nullptr) continue;
      refuse({std::string(spelling_of(setting.option->name)),
              say(kNotWith, language_, {spelling_of(other)}),
              {},
              true});
    }
  }
}

std::uint64_t Request::number(const Option& option) const {
  const Setting* const setting = find(option.name);
  return setting != nullptr ? setting->numbers.least : option.usual.value_or(option.limits.least);
}

std::vector<std::uint64_t> Request::choices(const Option& option) const {
  return has(option) ? find(option.name)->choices : std::vector<std::uint64_t>{};
}

std::optional<Limits> Request::range(const Option& option) const {
  return has(option) ? std::optional(find(option.name)->numbers) : std::nullopt;
}

std::optional<std::string> Request::text(const Option& option) const {
  return has(option) ? std::optional(find(option.name)->text) : std::nullopt;
}

void Request::check_within(const Option& option, Limits limits) {
  read_number(option, number(option), limits);
}

Problem Request::problem_with(const Option& option, const Phrase& phrase,
                              std::initializer_list<std::string_view> arguments) const {
  return {std::string(spelling_of(option.name)), say(phrase, language_, arguments)};
}

void Request::refuse(Problem problem) {
  if (!problem_) problem_ = std::move(problem);
}

std::string_view Request::spelling_of(std::string_view name) const {
  const Option* const option = option_named(name);
  return caller_ == Caller::program && option != nullptr ? option->flag : name;
}

const Option* Request::option_named(std::string_view name) const {
  const auto found = std::find_if(options_.begin(), options_.end(),
                                  [name](const Option* option) { return option->name == name; });
  return found == options_.end() ? nullptr : *found;
}

const Request::Setting* Request::find(std::string_view name) const {
  const auto found = std::find_if(settings_.begin(), settings_.end(), [name](const Setting& each) {
    return each.option->name == name;
  });
  return found == settings_.end() ? nullptr : &*found;
}

void Request::set(const Option& option, const Value& value) {
  const auto* const text = value.as<std::string>();
  const auto* const truth = value.as<bool>();
  if (option.takes == Takes::nothing) {
    if (truth == nullptr) refuse(problem_with(option, kNotATruth, {quote_of(value)}));
    if (truth != nullptr && *truth) settings_.push_back({&option});
  } else if (option.takes == Takes::number) {
    const Limits limits = find(option.lifted_by) ? Limits{option.limits.least} : option.limits;
    if (const auto read = read_number(option, value, limits))
      settings_.push_back({&option, {*read}});
  } else if (option.takes == Takes::choice) {
    if (const auto index = read_choice(option, value)) {
      settings_.push_back({&option, {*index}, std::string(option.choices()[*index])});
    }
  } else if (option.takes == Takes::choices) {
    set_choices(option, value);
  } else if (option.takes == Takes::range) {
    if (const auto ends = read_range(option, value)) settings_.push_back({&option, *ends});
  } else {
    settings_.push_back({&option, {}, text != nullptr ? *text : quote_of(value)});
  }
}

std::optional<std::uint64_t> Request::read_number(const Option& option, const Value& value,
                                                  Limits limits) {
  const std::optional<std::uint64_t> number = whole_number_in(value);
  if (number && *number >= limits.least && *number <= limits.most) return number;
  const auto* const real = value.as<double>();
  const bool is_inexact = real != nullptr && *real > kLargestExact && limits.most == Limits{}.most;
  const bool is_left_empty = caller_ != Caller::program && quote_of(value).empty();
  Problem problem =
      problem_with(option,
                   is_left_empty                 ? kValueNeeded
                   : is_inexact                  ? kInexactNumber
                   : option.complaint != nullptr ? *option.complaint
                                                 : kNotANumber,
                   {quote_of(value), with_separators(limits.least), with_separators(limits.most)});
  // The page asks for text, and has no such option to offer.
  const bool can_lift = !option.lifted_by.empty() && caller_ != Caller::writer;
  if (number > limits.most && can_lift && !find(option.lifted_by)) {
    problem.message =
        say(kLimitCanBeLifted, language_, {problem.message, spelling_of(option.lifted_by)});
  }
  refuse(std::move(problem));
  return std::nullopt;
}

std::optional<std::uint64_t> Request::read_choice(const Option& option, const Value& value) {
  const Names names = option.choices();
  // An enumerator of the C++ library.
  const auto* const index = value.as<std::uint64_t>();
  if (index != nullptr && *index < names.size()) return *index;
  const std::string name = in_lower_case(quote_of(value));
  std::string known;
  for (std::size_t k = 0; k < option.numbered; ++k) {
    if (name == std::to_string(k + 1)) return k;
    known += std::to_string(k + 1) + ", ";
  }
  const auto found = std::find(names.begin(), names.end(), name);
  if (found != names.end()) return static_cast<std::uint64_t>(found - names.begin());
  refuse(problem_with(option, kNotAChoice, {quote_of(value), known + joined(names, ", ")}));
  return std::nullopt;
}

void Request::set_choices(const Option& option, const Value& value) {
  List items{value};
  if (const auto* text = value.as<std::string>()) items = items_of(*text);
  if (const auto* list = value.as<List>()) items = *list;
  Setting setting{&option};
  for (const Value& item : items) {
    const std::optional<std::uint64_t> index = read_choice(option, item);
    if (!index) return;
    if (std::count(setting.choices.begin(), setting.choices.end(), *index) == 0)
      setting.choices.push_back(*index);
  }
  if (items.empty()) return;
  setting.numbers.least = setting.choices[0];
  settings_.push_back(std::move(setting));
}

std::optional<Limits> Request::read_range(const Option& option, const Value& value) {
  const Limits limits = option.limits_by != nullptr ? option.limits_by(*this) : option.limits;
  const auto fail = [&](const Phrase& phrase, const Value& shown, std::string_view end) {
    Problem problem = problem_with(
        option, phrase,
        {quote_of(shown), shown_for(option, limits.least), shown_for(option, limits.most)});
    problem.end = end;
    refuse(std::move(problem));
    return std::nullopt;
  };
  List ends{value, value};
  if (const auto* text = value.as<std::string>()) ends = ends_of(*text);
  if (const auto* list = value.as<List>()) ends = *list;
  if (ends.size() != 2) return fail(kNotARange, value, "");
  std::array<std::uint64_t, 2> numbers{};
  for (const std::size_t k : {0U, 1U}) {
    const std::string_view end = k == 0 ? "low" : "high";
    if (quote_of(ends[k]).empty()) return fail(kNotARange, value, end);
    const std::optional<double> number =
        option.in_tenths ? tenths_in(ends[k]) : std::optional<double>(whole_number_in(ends[k]));
    if (!(number >= limits.least && number <= limits.most)) {
      return fail(k == 0 ? kLowEndOffScale : kHighEndOffScale, ends[k], end);
    }
    if (*number != std::floor(*number)) return fail(kTooManyDecimals, ends[k], end);
    numbers[k] = static_cast<std::uint64_t>(*number);
  }
  if (numbers[0] > numbers[1]) return fail(kRangeOutOfOrder, value, "low");
  return Limits{numbers[0], numbers[1]};
}

}  // namespace sudoku::internal
