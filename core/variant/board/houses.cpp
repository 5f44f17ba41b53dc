#include "variant/board/houses.hpp"

#include <cstddef>

namespace sudoku::internal::variant {

std::vector<House> houses_of(const Rules& rules) {
  constexpr int kOutside = -1;
  const int size = rules.size;
  const int height = rules.box_rows;
  const int width = rules.box_columns();
  std::vector<House> houses;
  houses.reserve(4 * size + 2);
  const auto add = [&](House::Kind kind, int count, auto number_at) {
    const std::size_t first = houses.size();
    for (int number = 0; number < count; ++number) {
      houses.push_back({kind, number, {}});
      houses.back().cells.reserve(size);
    }
    for (int row = 0; row < size; ++row) {
      for (int column = 0; column < size; ++column) {
        const int number = number_at(row, column);
        if (number != kOutside) houses[first + number].cells.push_back(row * size + column);
      }
    }
  };

  add(House::Kind::row, size, [](int row, int) { return row; });
  add(House::Kind::column, size, [](int, int column) { return column; });
  if (rules.regions.empty()) {
    add(House::Kind::box, size,
        [&](int row, int column) { return row / height * height + column / width; });
  } else {
    add(House::Kind::region, size,
        [&](int row, int column) -> int { return rules.regions[row * size + column]; });
  }
  if (rules.diagonal) {
    add(House::Kind::diagonal, 1, [](int row, int column) { return row == column ? 0 : kOutside; });
    add(House::Kind::diagonal, 1,
        [&](int row, int column) { return row + column == size - 1 ? 0 : kOutside; });
    houses.back().number = 1;
  }
  if (rules.windoku) {
    // Windows are square boxes, with one line of cells between and around them.
    const int pitch = height + 1;
    const int across = height - 1;
    add(House::Kind::window, across * across, [&](int row, int column) {
      const bool is_between = row % pitch == 0 || column % pitch == 0;
      return is_between ? kOutside : row / pitch * across + column / pitch;
    });
  }
  return houses;
}

}  // namespace sudoku::internal::variant
