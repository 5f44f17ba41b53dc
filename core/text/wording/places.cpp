#include "text/wording/places.hpp"

#include <array>

namespace sudoku::internal {

std::string cell_name(Cell cell) {
  return {'r', static_cast<char>('1' + row_of(cell)), 'c',
          static_cast<char>('1' + column_of(cell))};
}

std::string cell_name(Cell cell, int size) {
  return 'r' + std::to_string(cell / size + 1) + 'c' + std::to_string(cell % size + 1);
}

std::string unit_name(Unit unit, Language language) {
  return house_name(static_cast<variant::House::Kind>(kind_of(unit)), index_of(unit), language);
}

std::string house_name(variant::House::Kind kind, int number, Language language) {
  constexpr std::array<Phrase, 2> kDiagonals{
      {{"the main diagonal", "主对角线"}, {"the other diagonal", "副对角线"}}};
  constexpr std::array<Phrase, 6> kNames{{{"row {0}", "第 {0} 行"},
                                          {"column {0}", "第 {0} 列"},
                                          {"box {0}", "第 {0} 宫"},
                                          {"region {0}", "第 {0} 区"},
                                          {},
                                          {"window {0}", "第 {0} 个窗口"}}};
  return say(
      kind == variant::House::Kind::diagonal ? kDiagonals[number] : kNames[static_cast<int>(kind)],
      language, {std::to_string(number + 1)});
}

}  // namespace sudoku::internal
