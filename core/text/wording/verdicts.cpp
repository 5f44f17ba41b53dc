#include "text/wording/verdicts.hpp"

#include "text/value.hpp"
#include "text/wording/places.hpp"

namespace sudoku::internal {

std::string clash_clause(const Clash& clash, Language language) {
  return say({"{0} and {1} are both {2}, in {3}", "{3}的 {0} 和 {1} 都是 {2}"}, language,
             {cell_name(clash.first), cell_name(clash.second), std::to_string(clash.digit),
              unit_name(clash.unit, language)});
}

std::string clash_clause(const variant::Rules& rules, const variant::Clash& clash,
                         Language language) {
  using Kind = variant::Clash::Kind;
  const auto name = [&](Cell cell) { return cell_name(cell, rules.size); };
  const auto cage = [&]() -> const variant::Cage& { return rules.cages[clash.number]; };
  if (clash.kind == Kind::cage_sum) {
    return say({"the cage at {0} cannot add up to {1}, since its digits make {2}",
                "{0} 所在的笼里的数字之和为 {2}，无法凑成 {1}"},
               language,
               {name(cage().cells[0]), std::to_string(cage().sum), std::to_string(clash.total)});
  }
  return say({"{0} and {1} are both {2}, in {3}", "{3}的 {0} 和 {1} 都是 {2}"}, language,
             {name(clash.cells[0]), name(clash.cells[1]), std::to_string(clash.digit),
              clash.kind == Kind::house ? house_name(clash.house_kind, clash.number, language)
                                        : say({"one cage", "同一笼"}, language)});
}

std::string correction_clause(std::span<const Digit> givens, Cell cell, Digit digit,
                              Language language, int size) {
  constexpr Phrase kErase{"erase {0}", "擦去 {0}"};
  constexpr Phrase kChange{"change {0} to {1}", "把 {0} 改为 {1}"};
  constexpr Phrase kAdd{"add {1} in {0}", "在 {0} 填入 {1}"};
  if (digit == kBlank) return say(kErase, language, {cell_name(cell, size)});
  return say(givens[cell] == kBlank ? kAdd : kChange, language,
             {cell_name(cell, size), std::to_string(digit)});
}

std::string move_clause(Digit digit, Cell from, Cell to, Language language, int size) {
  return say({"move the {0} from {1} to {2}", "把 {1} 的 {0} 移到 {2}"}, language,
             {std::to_string(digit), cell_name(from, size), cell_name(to, size)});
}

std::string list_cells(std::span<const Cell> cells, Language language, int size) {
  std::string list;
  for (const Cell cell : cells) append_to_list(list, cell_name(cell, size), language);
  return list;
}

std::string list_givens(std::span<const Digit> puzzle, std::span<const Cell> cells,
                        Language language, int size) {
  std::string list;
  for (const Cell cell : cells) {
    append_to_list(list, cell_name(cell, size) + '=' + std::to_string(puzzle[cell]), language);
  }
  return list;
}

std::string list_cells(CellSet cells, Language language) {
  return list_cells(numbers_in(cells), language);
}

std::string describe_undecided(std::span<const Cell> cells, Language language, int size) {
  constexpr std::size_t kMostListed = 24;
  if (cells.size() <= kMostListed)
    return say(kUndecided, language, {list_cells(cells, language, size)});
  return say(kManyUndecided, language, {std::to_string(cells.size())});
}

void append_to_list(std::string& list, std::string_view item, Language language) {
  constexpr Phrase kSeparator{", ", "、"};
  if (!list.empty()) list += kSeparator.in(language);
  list += item;
}

}  // namespace sudoku::internal
