#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "variant/board/rules.hpp"

// The one drawing of a board of any size and rules, in SVG, for pictures and for books.
namespace sudoku::internal {

/// The board's top left corner is at 0, 0.
inline constexpr int kDrawnCell = 100;

/// By default, the proportions and the colours of the page's board.
struct Pen {
  std::string_view thin_colour = "#cdd1da";
  std::string_view thick_colour = "#2b3346";
  std::string_view given_colour = "#1c2333";
  std::string_view entry_colour = "#2853cc";
  std::string_view mark_colour = "#5a6172";
  int thin_width = 2;
  int thick_width = 5;
  int digit_size = 60;
  bool has_bold_givens = true;
  bool draws_cages = true;
  /// One element for many digits, which keeps thousands of boards light.
  bool joins_digits = false;
};

/// Letters stand for 10 and more, except where digits are added up.
inline bool uses_letters(const variant::Rules& rules) {
  return rules.size > kSide && rules.cages.empty();
}

/// The elements, from the bottom up. They need a parent with a font and text-anchor="middle".
std::vector<std::string> draw_board(const variant::Position& position, const Pen& pen);

}  // namespace sudoku::internal
