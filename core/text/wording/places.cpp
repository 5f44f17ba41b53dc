#include "text/wording/places.hpp"

#include <array>

namespace sudoku::internal {

std::string cell_name(Cell cell) {
  return {'r', static_cast<char>('1' + row_of(cell)), 'c',
          static_cast<char>('1' + column_of(cell))};
}

std::string unit_name(Unit unit, Language language) {
  constexpr std::array<Phrase, 3> kNames{
      {{"row {0}", "第 {0} 行"}, {"column {0}", "第 {0} 列"}, {"box {0}", "第 {0} 宫"}}};
  return say(kNames[static_cast<int>(kind_of(unit))], language,
             {std::to_string(index_of(unit) + 1)});
}

}  // namespace sudoku::internal
