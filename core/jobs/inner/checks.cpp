#include "jobs/inner/checks.hpp"

#include "logic/rating.hpp"
#include "text/wording/requests.hpp"

namespace sudoku::internal {
namespace {

std::string shown_on(Scale scale, int value) {
  return scale.in_tenths ? format_tenths(value) : std::to_string(value);
}

}  // namespace

std::string quote_of(std::string_view text) {
  constexpr std::size_t kLongestQuote = 60;
  return printable(text.substr(0, kLongestQuote)) + (text.size() > kLongestQuote ? "..." : "");
}

Problem not_a_number(Field field, std::string_view shown, Limits limits) {
  return {field,
          kNotANumber,
          {quote_of(shown), with_separators(limits.least), with_separators(limits.most)}};
}

Problem not_a_choice(Field field, std::string_view shown, const std::string& choices) {
  return {field, kNotAChoice, {quote_of(shown), choices}};
}

Problem range_problem(Field field, Phrase phrase, std::string_view shown, Scale scale,
                      std::optional<RangeEnd> end) {
  return {field,
          phrase,
          {quote_of(shown), shown_on(scale, scale.limits.low), shown_on(scale, scale.limits.high)},
          end};
}

Problem end_off_scale(Field field, RangeEnd end, std::string_view shown, Scale scale) {
  return range_problem(field, end == RangeEnd::low ? kLowEndOffScale : kHighEndOffScale, shown,
                       scale, end);
}

void Checks::range(Field field, Bounds bounds, Scale scale) {
  for (const auto& [end, value] :
       {std::pair{RangeEnd::low, bounds.low}, {RangeEnd::high, bounds.high}}) {
    if (value < scale.limits.low || value > scale.limits.high) {
      refuse(end_off_scale(field, end, shown_on(scale, value), scale));
    }
  }
  if (bounds.low > bounds.high) {
    const std::string shown = shown_on(scale, bounds.low) + '~' + shown_on(scale, bounds.high);
    refuse(range_problem(field, kRangeOutOfOrder, shown, scale, RangeEnd::low));
  }
}

}  // namespace sudoku::internal
