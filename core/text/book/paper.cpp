#include "text/book/paper.hpp"

#include <algorithm>
#include <array>
#include <cstdint>
#include <string>
#include <utility>

#include "text/wording/requests.hpp"

namespace sudoku::internal::book {
namespace {

constexpr auto kNamedPapers = std::to_array<std::array<std::string_view, 2>>({
    {"a3", "297x420mm"},
    {"a4", "210x297mm"},
    {"a5", "148x210mm"},
    {"a6", "105x148mm"},
    {"b5", "176x250mm"},
    {"letter", "8.5x11in"},
    {"legal", "8.5x14in"},
});
constexpr auto kLengthUnits =
    std::to_array<std::pair<std::string_view, Length>>({{"mm", 10}, {"cm", 100}, {"in", 254}});

/// Without spaces, capitals and the other ways to write the same.
std::string in_plain_spelling(std::string_view typed) {
  std::string text = in_lower_case(typed);
  std::erase(text, ' ');
  for (const auto& [other, plain] : std::to_array<std::array<std::string_view, 2>>(
           {{"×", "x"}, {"*", "x"}, {",", "."}, {"inches", "in"}, {"inch", "in"}})) {
    for (std::size_t at = 0; (at = text.find(other)) != std::string::npos;)
      text.replace(at, other.size(), plain);
  }
  return text;
}

/// A decimal number of units.
std::optional<Length> times_unit(std::string_view number, Length unit) {
  constexpr std::size_t kMostFigures = 6;
  std::string figures(number);
  std::int64_t divisor = 1;
  if (const std::size_t point = figures.find('.'); point != std::string::npos) {
    figures.erase(point, 1);
    for (std::size_t k = point; k < std::min(figures.size(), kMostFigures); ++k) divisor *= 10;
  }
  if (figures.empty() || figures.size() > kMostFigures ||
      figures.find_first_not_of("0123456789") != std::string::npos) {
    return std::nullopt;
  }
  std::int64_t whole = 0;
  for (const char figure : figures) whole = whole * 10 + (figure - '0');
  return static_cast<Length>((whole * unit + divisor / 2) / divisor);
}

}  // namespace

std::optional<Length> read_length(std::string_view text) {
  const std::string plain = in_plain_spelling(text);
  for (const auto& [name, unit] : kLengthUnits) {
    if (plain.ends_with(name)) return times_unit(plain.substr(0, plain.size() - name.size()), unit);
  }
  return plain == "0" ? std::optional(0) : std::nullopt;
}

std::optional<Paper> read_paper(std::string_view text) {
  std::string plain = in_plain_spelling(text);
  for (const auto& [name, size] : kNamedPapers) {
    if (plain == name) plain = size;
  }
  const std::size_t cross = plain.find('x');
  if (cross == std::string::npos || plain.size() < 2) return std::nullopt;
  const std::string first = plain.substr(0, cross);
  std::optional<Length> width = read_length(first);
  if (!width) width = read_length(first + plain.substr(plain.size() - 2));
  const std::optional<Length> height = read_length(plain.substr(cross + 1));
  if (!width || !height || std::min(*width, *height) < kShortestSide ||
      std::max(*width, *height) > kLongestSide) {
    return std::nullopt;
  }
  return Paper{*width, *height};
}

}  // namespace sudoku::internal::book
