#pragma once

#include <cstdint>
#include <string>
#include <string_view>

#include "board/position.hpp"
#include "variant/board/rules.hpp"

// A whole position for other programs and for people. Each text ends with a newline.
namespace sudoku::internal {

enum class BoardFormat : std::uint8_t {
  /// One line of HoDoKu's library: `+5` is an entry, and the candidates that are gone are listed.
  hodoku,
  /// Framed grids as Simple Sudoku copies them: the puzzle, the board so far, the candidates.
  forum,
  svg,
};

/// In the two text formats, a blank with no marks has every candidate that its peers allow.
std::string board_text(const Position& position, BoardFormat format, std::string_view newline);

/// BoardFormat::svg for any rules.
std::string svg_text(const variant::Position& position, std::string_view newline);

/// A classic position as one of any rules.
variant::Position with_rules(const Position& position);

}  // namespace sudoku::internal
