#pragma once

#include <optional>
#include <string_view>

namespace sudoku::internal::book {

/// In tenths of a millimetre, which is exact for the usual sizes in inches too.
using Length = int;
inline constexpr Length kMillimetre = 10;

struct Paper {
  Length width = 210 * kMillimetre;
  Length height = 297 * kMillimetre;
};

/// From a postcard to a poster.
inline constexpr Length kShortestSide = 90 * kMillimetre;
inline constexpr Length kLongestSide = 1200 * kMillimetre;

/// "12mm", "1.2cm", "0.5in" or "0".
std::optional<Length> read_length(std::string_view text);

/// A name such as "a4", or a width and a height such as "6x9in", within the limits above.
std::optional<Paper> read_paper(std::string_view text);

}  // namespace sudoku::internal::book
