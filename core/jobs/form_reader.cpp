#include "jobs/form_reader.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <string>

#include "logic/rating.hpp"
#include "text/wording/requests.hpp"

namespace sudoku::internal {
namespace {

bool is_digit(char character) { return character >= '0' && character <= '9'; }

bool is_id_character(char character) {
  return is_digit(character) || (character >= 'a' && character <= 'z') ||
         (character >= 'A' && character <= 'Z');
}

std::optional<std::uint64_t> parse_whole(std::string_view text) {
  std::uint64_t value = 0;
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  if (error != std::errc{} || stop != end) return std::nullopt;
  return value;
}

std::optional<std::uint64_t> parse_tenths(std::string_view text) {
  const std::size_t point = text.find('.');
  if (text.empty() || point == 0) return std::nullopt;
  if (point == std::string_view::npos) return parse_whole(std::string(text) + '0');
  if (point + 2 != text.size()) return std::nullopt;
  return parse_whole(std::string(text.substr(0, point)) + text.back());
}

std::optional<int> parse_end(std::string_view text, Bounds limits, Scale scale) {
  const auto value = scale == Scale::whole ? parse_whole(text) : parse_tenths(text);
  if (!value || *value < static_cast<std::uint64_t>(limits.low) ||
      *value > static_cast<std::uint64_t>(limits.high)) {
    return std::nullopt;
  }
  return static_cast<int>(*value);
}

std::optional<Bounds> parse_range(std::string_view text, Bounds limits, Scale scale) {
  // A Chinese keyboard types the second.
  for (const std::string_view tilde : {"~", "～"}) {
    const std::size_t at = text.find(tilde);
    if (at == std::string_view::npos) continue;
    const auto low = parse_end(text.substr(0, at), limits, scale);
    const auto high = parse_end(text.substr(at + tilde.size()), limits, scale);
    if (low && high) return Bounds{*low, *high};
  }
  return std::nullopt;
}

}  // namespace

std::optional<std::uint64_t> FormReader::number(Field field, std::uint64_t least,
                                                std::uint64_t most) {
  if (!has(field)) return std::nullopt;
  const auto value = parse_whole(*form_[field]);
  if (value && *value >= least && *value <= most) return value;
  refuse_text(field, kNotANumber, with_separators(least), with_separators(most));
  return std::nullopt;
}

std::optional<Bounds> FormReader::range(Field field, Bounds limits, Scale scale) {
  if (!has(field)) return std::nullopt;
  const auto bounds = parse_range(*form_[field], limits, scale);
  if (bounds && bounds->low <= bounds->high) return bounds;
  const auto shown = [scale](int end) {
    return scale == Scale::whole ? std::to_string(end) : format_tenths(end);
  };
  refuse_text(field, bounds ? kRangeOutOfOrder : kNotARange, shown(limits.low), shown(limits.high));
  return std::nullopt;
}

std::optional<int> FormReader::position_among(Field field,
                                              std::initializer_list<std::string_view> names) {
  if (!has(field)) return std::nullopt;
  const auto* const found = std::find(names.begin(), names.end(), *form_[field]);
  if (found != names.end()) return static_cast<int>(found - names.begin());
  std::string listed;
  for (const std::string_view name : names) listed.append(listed.empty() ? "" : ", ").append(name);
  refuse_text(field, kNotAChoice, listed);
  return std::nullopt;
}

std::optional<Digit> FormReader::first_digit() {
  if (!has(Field::student_id)) {
    const auto digit = number(Field::first, 1, kSide);
    return digit ? std::optional(static_cast<Digit>(*digit)) : std::nullopt;
  }
  if (has(Field::first)) refuse({Field::student_id, kTwoFirstDigits});
  const std::string& id = *form_[Field::student_id];
  if (id.size() < 2 || !std::all_of(id.begin(), id.end(), is_id_character) ||
      !std::all_of(id.end() - 2, id.end(), is_digit)) {
    refuse_text(Field::student_id, kNotAStudentId);
    return std::nullopt;
  }
  return static_cast<Digit>((id[id.size() - 2] - '0' + id.back() - '0') % kSide + 1);
}

OutputStyle FormReader::style() {
  return {choice<Format>(Field::format, {"grid", "line", "json"}).value_or(Format::grid),
          choice<Newline>(Field::newline, {"lf", "crlf"}).value_or(Newline::lf)};
}

void FormReader::refuse(Problem problem) {
  if (!problem_) problem_ = std::move(problem);
}

void FormReader::refuse_text(Field field, Phrase phrase, std::string second, std::string third) {
  constexpr std::size_t kLongestQuote = 60;
  const std::string_view text = *form_[field];
  std::string quote = printable(text.substr(0, kLongestQuote));
  if (text.size() > kLongestQuote) quote += "...";
  refuse({field, phrase, {std::move(quote), std::move(second), std::move(third)}});
}

}  // namespace sudoku::internal
