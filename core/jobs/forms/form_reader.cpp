#include "jobs/forms/form_reader.hpp"

#include <algorithm>
#include <charconv>

#include "jobs/generating.hpp"
#include "jobs/inner/checks.hpp"
#include "text/wording/requests.hpp"

namespace sudoku::internal {
namespace {

bool is_digit(char character) { return character >= '0' && character <= '9'; }

bool is_id_character(char character) {
  return is_digit(character) || (character >= 'a' && character <= 'z') ||
         (character >= 'A' && character <= 'Z');
}

template <typename Integer>
std::optional<Integer> parse_whole(std::string_view text) {
  Integer value = 0;
  const char* const end = text.data() + text.size();
  const auto [stop, error] = std::from_chars(text.data(), end, value);
  if (error != std::errc{} || stop != end || !is_digit(text.front())) return std::nullopt;
  return value;
}

}  // namespace

std::optional<std::uint64_t> FormReader::number(Field field, Limits limits) {
  if (!has(field)) return std::nullopt;
  const auto value = parse_whole<std::uint64_t>(*form_[field]);
  if (value && *value >= limits.least && *value <= limits.most) return value;
  refuse(not_a_number(field, *form_[field], limits));
  return std::nullopt;
}

std::optional<Bounds> FormReader::range(Field field, Scale scale) {
  if (!has(field)) return std::nullopt;
  const std::string text = *form_[field];
  // A Chinese keyboard types the second.
  for (const std::string_view tilde : {"~", "～"}) {
    const std::size_t at = text.find(tilde);
    if (at == std::string::npos) continue;
    const auto low = range_end(field, RangeEnd::low, text.substr(0, at), scale);
    const auto high = range_end(field, RangeEnd::high, text.substr(at + tilde.size()), scale);
    return low && high ? std::optional(Bounds{*low, *high}) : std::nullopt;
  }
  refuse(range_problem(field, kNotARange, text, scale, std::nullopt));
  return std::nullopt;
}

std::optional<int> FormReader::range_end(Field field, RangeEnd end, const std::string& text,
                                         Scale scale) {
  if (text.empty()) {
    refuse(range_problem(field, kNotARange, *form_[field], scale, end));
    return std::nullopt;
  }
  std::string digits = text;
  if (scale.in_tenths) {
    // A comma is all that some phones' keypads have.
    const std::size_t point = text.find_first_of(".,");
    const std::string whole = text.substr(0, point);
    const std::string decimals = point == std::string::npos ? "0" : text.substr(point + 1);
    const bool is_number = !whole.empty() && !decimals.empty() &&
                           std::all_of(whole.begin(), whole.end(), is_digit) &&
                           std::all_of(decimals.begin(), decimals.end(), is_digit);
    if (is_number && decimals.find_first_not_of('0', 1) != std::string::npos) {
      refuse(range_problem(field, kTooManyDecimals, text, scale, end));
      return std::nullopt;
    }
    digits = is_number ? whole + decimals.front() : "";
  }
  const std::optional<int> value = parse_whole<int>(digits);
  if (!value) refuse(end_off_scale(field, end, text, scale));
  return value;
}

std::optional<std::size_t> FormReader::index_among(Field field, Names names) {
  if (!has(field)) return std::nullopt;
  const auto found = std::find(names.begin(), names.end(), *form_[field]);
  if (found != names.end()) return static_cast<std::size_t>(found - names.begin());
  refuse(not_a_choice(field, *form_[field], joined(names, ", ")));
  return std::nullopt;
}

std::optional<Digit> FormReader::first_digit() {
  if (!has(Field::student_id)) {
    const auto digit = number(Field::first, kFirstDigitLimits);
    return digit ? std::optional(static_cast<Digit>(*digit)) : std::nullopt;
  }
  if (has(Field::first)) refuse({Field::student_id, kTwoFirstDigits});
  const std::string id = *form_[Field::student_id];
  if (id.size() < 2 || !std::all_of(id.begin(), id.end(), is_id_character) ||
      !std::all_of(id.end() - 2, id.end(), is_digit)) {
    refuse({Field::student_id, kNotAStudentId, {quote_of(id)}});
    return std::nullopt;
  }
  return static_cast<Digit>((id[id.size() - 2] - '0' + id.back() - '0') % kSide + 1);
}

OutputStyle FormReader::style() {
  return {choice<Format>(Field::format).value_or(Format::grid),
          choice<Newline>(Field::newline).value_or(Newline::lf)};
}

void FormReader::refuse(Problem problem) {
  if (!problem_) problem_ = std::move(problem);
}

}  // namespace sudoku::internal
