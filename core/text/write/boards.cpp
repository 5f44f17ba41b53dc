#include "text/write/boards.hpp"

#include <algorithm>
#include <array>
#include <vector>

#include "board/units.hpp"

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

// The picture has the proportions and the colours of the page's board.
constexpr int kCellSize = 100;
constexpr int kMarkPitch = 30;

/// `across` and `down` lead from the cell's centre.
std::string svg_digit(Cell cell, Digit digit, int across = 0, int down = 0) {
  const int x = column_of(cell) * kCellSize + kCellSize / 2 + across;
  const int y = row_of(cell) * kCellSize + kCellSize / 2 + down;
  return R"(<text x=")" + std::to_string(x) + R"(" y=")" + std::to_string(y) + R"(" dy=".35em">)" +
         character_of(digit) + "</text>";
}

std::string svg_rules(int step, std::string_view style) {
  std::string path;
  for (int line = 0; line <= kSide; line += step) {
    const std::string at = std::to_string(line * kCellSize);
    path.append("M").append(at).append(" 0v900M0 ").append(at).append("h900");
  }
  return R"(<path d=")" + path + R"(" stroke-linecap="square" )" + std::string(style) + "/>";
}

Lines svg_picture(const Position& position) {
  std::string givens;
  std::string entries;
  std::string marks;
  for (Cell cell = 0; cell < kCells; ++cell) {
    if (position.givens[cell] != kBlank) givens += svg_digit(cell, position.givens[cell]);
    if (position.entries[cell] != kBlank) entries += svg_digit(cell, position.entries[cell]);
    for (const Digit digit : position.marks[cell]) {
      marks += svg_digit(cell, digit, ((digit - 1) % kBoxSide - 1) * kMarkPitch,
                         ((digit - 1) / kBoxSide - 1) * kMarkPitch);
    }
  }
  const std::string root =
      R"(<svg xmlns="http://www.w3.org/2000/svg" viewBox="-10 -10 920 920" width="460" )"
      R"(height="460" font-family="Helvetica, Arial, sans-serif" text-anchor="middle">)";
  return {
      root,
      R"(<rect x="-10" y="-10" width="920" height="920" fill="#fff"/>)",
      svg_rules(1, R"(stroke="#cdd1da" stroke-width="2")"),
      svg_rules(kBoxSide, R"(stroke="#2b3346" stroke-width="5")"),
      R"(<g class="givens" fill="#1c2333" font-size="60" font-weight="bold">)" + givens + "</g>",
      R"(<g class="entries" fill="#2853cc" font-size="60">)" + entries + "</g>",
      R"(<g class="marks" fill="#5a6172" font-size="23">)" + marks + "</g>",
      "</svg>"};
}

}  // namespace

std::string board_text(const Position& position, BoardFormat format, std::string_view newline) {
  const Lines lines = format == BoardFormat::hodoku  ? hodoku_line(position)
                      : format == BoardFormat::forum ? forum_grids(position)
                                                     : svg_picture(position);
  std::string text;
  for (const std::string& line : lines) text.append(line).append(newline);
  return text;
}

}  // namespace sudoku::internal
