#include "text/write/drawing.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>

#include "variant/board/houses.hpp"
#include "variant/notation/line.hpp"

namespace sudoku::internal {
namespace drawing {
namespace {

using variant::Rules;

constexpr int kHalf = kDrawnCell / 2;
constexpr int kCageInset = 10;
constexpr int kSumSize = 28;
/// A cage's sum takes the top of its cell, so the rest is smaller and lower.
constexpr int kCagedPercent = 82;
constexpr int kCagedDrop = 7;
/// Dark enough for a laser printer's dots, light enough to write on.
constexpr std::string_view kWindowShade = "#dedede";
constexpr std::string_view kDiagonalColour = "#8c8c8c";

struct Point {
  int x = 0;
  int y = 0;
};

Point centre_of(Cell cell, int size) {
  return {cell % size * kDrawnCell + kHalf, cell / size * kDrawnCell + kHalf};
}

/// Digits of one look, each centred on its point.
class Digits {
 public:
  Digits(const Rules& rules, const Pen& pen, int font_size)
      : uses_letters_(uses_letters(rules)),
        is_joined_(pen.joins_digits && (uses_letters_ || rules.size <= kSide)),
        font_size_(font_size) {}

  void add(Digit digit, Point at) {
    if (digit == kBlank) return;
    const std::string name =
        uses_letters_ ? std::string(1, variant::symbol_of(digit)) : std::to_string(digit);
    if (!is_joined_) {
      text_ += fmt::format(R"(<text x="{}" y="{}" dy=".35em">{}</text>)", at.x, at.y, name);
      return;
    }
    const std::string_view space = text_.empty() ? "" : " ";
    across_.append(space).append(std::to_string(at.x));
    down_.append(space).append(std::to_string(at.y + font_size_ * 35 / 100));
    text_ += name;
  }

  std::string group(std::string_view kind, std::string_view colour, bool is_bold = false) const {
    const bool has_places = !across_.empty();
    return fmt::format(R"(<g class="{}" fill="{}" font-size="{}"{}>{}</g>)", kind, colour,
                       font_size_, is_bold ? R"( font-weight="bold")" : "",
                       has_places
                           ? fmt::format(R"(<text x="{}" y="{}">{}</text>)", across_, down_, text_)
                           : text_);
  }

 private:
  bool uses_letters_;
  bool is_joined_;
  int font_size_;
  std::string across_;
  std::string down_;
  std::string text_;
};

std::string lines_of(std::string_view path, std::string_view colour, int width) {
  return fmt::format(R"(<path d="{}" stroke-linecap="square" stroke="{}" stroke-width="{}"/>)",
                     path, colour, width);
}

/// Straight lines around blocks of so many rows and columns.
std::string lattice(int size, int rows, int columns) {
  std::string path;
  for (int line = 0; line <= size; ++line) {
    if (line % columns == 0) path += fmt::format("M{} 0v{}", line * kDrawnCell, size * kDrawnCell);
    if (line % rows == 0) path += fmt::format("M0 {}h{}", line * kDrawnCell, size * kDrawnCell);
  }
  return path;
}

std::string region_borders(const Rules& rules) {
  const int size = rules.size;
  std::string path = lattice(size, size, size);
  for (Cell cell = 0; cell < rules.cells(); ++cell) {
    const auto [x, y] = centre_of(cell, size);
    if (cell % size > 0 && rules.regions[cell] != rules.regions[cell - 1])
      path += fmt::format("M{} {}v{}", x - kHalf, y - kHalf, kDrawnCell);
    if (cell >= size && rules.regions[cell] != rules.regions[cell - size])
      path += fmt::format("M{} {}h{}", x - kHalf, y - kHalf, kDrawnCell);
  }
  return path;
}

/// The corners of each closed line inside the edge of these cells, clockwise. The first line ends
/// in the top left corner of the first cell.
std::vector<std::vector<Point>> outlines(const variant::CellList& cells, int size, int inset) {
  // The way out through each side of a cell, clockwise from the top.
  constexpr std::array<Point, 4> kOut{{{0, -1}, {1, 0}, {0, 1}, {-1, 0}}};
  const auto has = [&](int x, int y) {
    return x >= 0 && x < size && std::binary_search(cells.begin(), cells.end(), y * size + x);
  };
  std::vector<std::vector<Point>> loops;
  std::vector<Cell> tops_passed;
  for (const Cell first : cells) {
    Point at{first % size, first / size};
    if (has(at.x, at.y - 1) || std::count(tops_passed.begin(), tops_passed.end(), first) > 0)
      continue;
    std::vector<Point>& corners = loops.emplace_back();
    std::size_t side = 0;
    do {
      if (side == 0) tops_passed.push_back(at.y * size + at.x);
      const Point out = kOut[side];
      const Point on = kOut[(side + 1) % kOut.size()];
      const Point centre = centre_of(at.y * size + at.x, size);
      const auto add_corner = [&](int along) {
        corners.push_back({centre.x + out.x * (kHalf - inset) + on.x * along,
                           centre.y + out.y * (kHalf - inset) + on.y * along});
      };
      if (!has(at.x + on.x, at.y + on.y)) {
        add_corner(kHalf - inset);
        side = (side + 1) % kOut.size();
      } else if (has(at.x + on.x + out.x, at.y + on.y + out.y)) {
        add_corner(kHalf + inset);
        at = {at.x + on.x + out.x, at.y + on.y + out.y};
        side = (side + kOut.size() - 1) % kOut.size();
      } else {
        at = {at.x + on.x, at.y + on.y};
      }
    } while (side != 0 || at.y * size + at.x != first);
  }
  return loops;
}

std::string path_through(const std::vector<Point>& points) {
  std::string path;
  for (const auto& [x, y] : points) path += fmt::format("{}{} {}", path.empty() ? "M" : " ", x, y);
  return path;
}

std::string windows(const Rules& rules) {
  std::string path;
  for (const variant::House& house : houses_of(rules)) {
    if (house.kind == variant::House::Kind::window)
      path += path_through(outlines(house.cells, rules.size, 0).front()) + 'z';
  }
  return fmt::format(R"(<path class="windows" d="{}" fill="{}"/>)", path, kWindowShade);
}

/// They cross only the corners of their cells, and leave the middle to the digit.
std::string diagonals(const Rules& rules, int width) {
  constexpr int kReach = 26;
  const auto has_sum = [&](Cell cell) {
    return std::any_of(rules.cages.begin(), rules.cages.end(),
                       [cell](const variant::Cage& cage) { return cage.cells.front() == cell; });
  };
  std::string path;
  const auto cross_corner = [&](Cell cell, int right, int down) {
    const auto [x, y] = centre_of(cell, rules.size);
    path += fmt::format("M{} {}l{} {}", x + right * kHalf, y + down * kHalf, -right * kReach,
                        -down * kReach);
  };
  for (int row = 0; row < rules.size; ++row) {
    const Cell falling = row * rules.size + row;
    const Cell rising = row * rules.size + rules.size - 1 - row;
    if (!has_sum(falling)) cross_corner(falling, -1, -1);
    cross_corner(falling, 1, 1);
    cross_corner(rising, 1, -1);
    cross_corner(rising, -1, 1);
  }
  return fmt::format(R"(<path class="diagonals" d="{}" stroke="{}" stroke-width="{}"/>)", path,
                     kDiagonalColour, width);
}

/// Each sum stands in a gap of its cage's dashed line.
std::string cages(const Rules& rules, const Pen& pen) {
  constexpr int kFigureWidth = kSumSize * 6 / 10;
  constexpr int kSumHeight = kSumSize * 3 / 4;
  std::string path;
  std::string sums;
  for (const auto& [sum, cells] : rules.cages) {
    std::vector<std::vector<Point>> loops = outlines(cells, rules.size, kCageInset);
    const Point corner = loops[0].back();
    const auto figures = static_cast<int>(std::to_string(sum).size());
    loops[0].back().y += kSumHeight + 5;
    loops[0].insert(loops[0].begin(), {corner.x + figures * kFigureWidth + 1, corner.y});
    for (const auto& loop : loops) path += path_through(loop) + (&loop == loops.data() ? "" : "z");
    sums += fmt::format(R"(<text x="{}" y="{}">{}</text>)", corner.x - 2, corner.y + kSumHeight - 1,
                        sum);
  }
  return fmt::format(
      R"(<g class="cages" fill="{0}" font-size="{1}" text-anchor="start"><path d="{2}" )"
      R"(fill="none" stroke="{0}" stroke-width="{3}" stroke-dasharray="7 5"/>{4}</g>)",
      pen.given_colour, kSumSize, path, pen.thin_width, sums);
}

/// Each digit has its own place in a cell.
Digits marks(const variant::Position& position, const Pen& pen) {
  const Rules& rules = position.rules;
  const bool is_caged = !rules.cages.empty();
  const int rows = variant::usual_box_rows(rules.size);
  const int columns = rules.size / rows;
  const int pitch = (is_caged ? 60 : 90) / std::max(columns, 3);
  Digits drawn(rules, pen, pitch * 23 / 30);
  for (Cell cell = 0; cell < std::ssize(position.marks); ++cell) {
    const auto [x, y] = centre_of(cell, rules.size);
    for (int k = 0; k < rules.size; ++k) {
      if ((position.marks[cell] >> k & 1U) == 0) continue;
      drawn.add(static_cast<Digit>(k + 1),
                {x + (k % columns * 2 - columns + 1) * pitch / 2,
                 y + (k / columns * 2 - rows + 1) * pitch / 2 + (is_caged ? kCagedDrop + 3 : 0)});
    }
  }
  return drawn;
}

Digits large_digits(const variant::Digits& digits, const Rules& rules, const Pen& pen) {
  const bool is_caged = pen.draws_cages && !rules.cages.empty();
  const bool is_tight = is_caged || (rules.size > kSide && !uses_letters(rules));
  Digits drawn(rules, pen, is_tight ? pen.digit_size * kCagedPercent / 100 : pen.digit_size);
  for (Cell cell = 0; cell < std::ssize(digits); ++cell) {
    const auto [x, y] = centre_of(cell, rules.size);
    drawn.add(digits[cell], {x, y + (is_caged ? kCagedDrop : 0)});
  }
  return drawn;
}

}  // namespace
}  // namespace drawing

std::vector<std::string> draw_board(const variant::Position& position, const Pen& pen) {
  const variant::Rules& rules = position.rules;
  std::vector<std::string> elements;
  if (rules.windoku) elements.push_back(drawing::windows(rules));
  if (rules.diagonal) elements.push_back(drawing::diagonals(rules, 2 * pen.thin_width));
  elements.push_back(
      drawing::lines_of(drawing::lattice(rules.size, 1, 1), pen.thin_colour, pen.thin_width));
  elements.push_back(drawing::lines_of(
      rules.regions.empty() ? drawing::lattice(rules.size, rules.box_rows, rules.box_columns())
                            : drawing::region_borders(rules),
      pen.thick_colour, pen.thick_width));
  if (pen.draws_cages && !rules.cages.empty()) elements.push_back(drawing::cages(rules, pen));
  elements.push_back(drawing::large_digits(position.givens, rules, pen)
                         .group("givens", pen.given_colour, pen.has_bold_givens));
  elements.push_back(
      drawing::large_digits(position.entries, rules, pen).group("entries", pen.entry_colour));
  elements.push_back(drawing::marks(position, pen).group("marks", pen.mark_colour));
  return elements;
}

}  // namespace sudoku::internal
