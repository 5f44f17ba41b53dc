#include "text/write/boards.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <vector>

#include "board/units.hpp"
#include "text/write/drawing.hpp"

namespace sudoku::internal {
namespace {

using Lines = std::vector<std::string>;

constexpr int kBoxSide = 3;

char character_of(int digit) { return digit == kBlank ? '.' : static_cast<char>('0' + digit); }

DigitSet allowed_by_peers(const Grid& digits, Cell cell) {
  DigitSet allowed = DigitSet::all();
  for (const Cell peer : kPeers[cell]) allowed.erase(digits[peer]);
  return allowed;
}

Lines hodoku_line(const Position& position) {
  const Grid digits = position.digits();
  std::string board;
  std::string gone;
  for (Cell cell = 0; cell < kCells; ++cell) {
    if (position.entries[cell] != kBlank) board += '+';
    board += character_of(digits[cell]);
    if (digits[cell] != kBlank || position.marks[cell].empty()) continue;
    for (const Digit digit : allowed_by_peers(digits, cell) - position.marks[cell]) {
      gone += {' ', character_of(digit), character_of(row_of(cell) + 1),
               character_of(column_of(cell) + 1)};
    }
  }
  return {":0000:x:" + board + ":" + gone.erase(0, 1) + "::"};
}

/// Nine rows in a frame. The cells of a column are padded to one width.
Lines framed(const std::array<std::string, kCells>& cells, std::string_view gap) {
  std::array<std::size_t, kSide> widths{};
  for (Cell cell = 0; cell < kCells; ++cell) {
    widths[column_of(cell)] = std::max(widths[column_of(cell)], cells[cell].size());
  }
  Lines rows(kSide, "|");
  for (Cell cell = 0; cell < kCells; ++cell) {
    const int column = column_of(cell);
    std::string& row = rows[row_of(cell)];
    row.append(gap).append(cells[cell]).append(widths[column] - cells[cell].size(), ' ');
    if (column % kBoxSide == kBoxSide - 1) row.append(gap).append("|");
  }
  std::string rule = rows.front();
  for (char& character : rule) character = character == '|' ? '+' : '-';
  rule.front() = rule.back() = '|';
  const std::string edge = "*" + std::string(rule.size() - 2, '-') + "*";

  Lines lines;
  for (int row = 0; row < kSide; ++row) {
    if (row % kBoxSide == 0) lines.push_back(row == 0 ? edge : rule);
    lines.push_back(rows[row]);
  }
  lines.push_back(edge);
  return lines;
}

Lines digit_grid(const Grid& digits) {
  std::array<std::string, kCells> cells;
  for (Cell cell = 0; cell < kCells; ++cell) cells[cell] = character_of(digits[cell]);
  return framed(cells, "");
}

Lines candidate_grid(const Position& position) {
  const Grid digits = position.digits();
  std::array<std::string, kCells> cells;
  for (Cell cell = 0; cell < kCells; ++cell) {
    DigitSet shown = DigitSet::of(digits[cell]) | position.marks[cell];
    if (shown.empty()) shown = allowed_by_peers(digits, cell);
    for (const Digit digit : shown) cells[cell] += character_of(digit);
    if (shown.empty()) cells[cell] = character_of(kBlank);
  }
  return framed(cells, " ");
}

Lines forum_grids(const Position& position) {
  if (position.marks_are_puzzle) return candidate_grid(position);
  Lines lines = digit_grid(position.givens);
  if (position == Position{position.givens}) return lines;
  for (const Lines& more : {digit_grid(position.digits()), candidate_grid(position)}) {
    lines.emplace_back();
    lines.insert(lines.end(), more.begin(), more.end());
  }
  return lines;
}

std::string lines_text(const Lines& lines, std::string_view newline) {
  std::string text;
  for (const std::string& line : lines) text.append(line).append(newline);
  return text;
}

}  // namespace

variant::Position with_rules(const Position& position) {
  variant::Position general{{},
                            {position.givens.begin(), position.givens.end()},
                            {position.entries.begin(), position.entries.end()}};
  for (const DigitSet marks : position.marks) general.marks.push_back(marks.bits());
  return general;
}

std::string svg_text(const variant::Position& position, std::string_view newline) {
  constexpr int kMargin = 10;
  const int side = position.rules.size * kDrawnCell + 2 * kMargin;
  Lines lines = draw_board(position, {});
  lines.insert(
      lines.begin(),
      {fmt::format(R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="-{0} -{0} {1} {1}" )"
                   R"(width="{2}" height="{2}" font-family="Helvetica, Arial, sans-serif" )"
                   R"(text-anchor="middle">)",
                   kMargin, side, side / 2),
       fmt::format(R"(<rect x="-{0}" y="-{0}" width="{1}" height="{1}" fill="#fff"/>)", kMargin,
                   side)});
  lines.emplace_back("</svg>");
  return lines_text(lines, newline);
}

std::string board_text(const Position& position, BoardFormat format, std::string_view newline) {
  if (format == BoardFormat::svg) return svg_text(with_rules(position), newline);
  return lines_text(format == BoardFormat::hodoku ? hodoku_line(position) : forum_grids(position),
                    newline);
}

}  // namespace sudoku::internal
