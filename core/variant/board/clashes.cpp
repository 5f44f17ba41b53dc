#include "variant/board/clashes.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "variant/board/combinations.hpp"

namespace sudoku::internal::variant {
namespace {

/// Returns the digits that the cells hold.
DigitMask add_repeats(const CellList& cells, const Digits& digits, Clash clash,
                      std::vector<Clash>& clashes) {
  std::array<Cell, kLargestSize + 1> first_with{};
  DigitMask seen = 0;
  for (const Cell cell : cells) {
    const Digit digit = digits[cell];
    if ((seen & mask_of(digit)) == 0) {
      seen |= mask_of(digit);
      first_with[digit] = cell;
      continue;
    }
    clash.cells = {first_with[digit], cell};
    clash.digit = digit;
    clashes.push_back(clash);
  }
  return seen;
}

void add_cage_clashes(const Rules& rules, int number, const Digits& digits,
                      std::vector<Clash>& clashes) {
  const Cage& cage = rules.cages[number];
  Clash clash{.kind = Clash::Kind::cage_repeat, .cells = {}, .number = number};
  const DigitMask used = add_repeats(cage.cells, digits, clash, clashes);
  clash.kind = Clash::Kind::cage_sum;
  for (const Cell cell : cage.cells) {
    if (digits[cell] != kBlank) clash.cells.push_back(cell);
    clash.total += digits[cell];
  }
  if (clash.cells.empty()) return;
  const auto blanks = static_cast<int>(cage.cells.size() - clash.cells.size());
  const int rest = cage.sum - clash.total;
  if (blanks == 0 ? rest != 0 : combinations(blanks, rest, rules.all_digits() & ~used).empty()) {
    clashes.push_back(std::move(clash));
  }
}

}  // namespace

std::vector<Clash> find_clashes(const Rules& rules, const Digits& digits) {
  std::vector<Clash> clashes;
  for (const House& house : houses_of(rules)) {
    add_repeats(house.cells, digits,
                {.cells = {}, .house_kind = house.kind, .number = house.number}, clashes);
  }
  for (int cage = 0; cage < std::ssize(rules.cages); ++cage) {
    add_cage_clashes(rules, cage, digits, clashes);
  }
  return clashes;
}

std::optional<Clash> find_clash(const Rules& rules, const Digits& digits) {
  std::vector<Clash> clashes = find_clashes(rules, digits);
  if (clashes.empty()) return std::nullopt;
  return std::move(clashes.front());
}

CellList clashing_cells(const Rules& rules, const Digits& digits) {
  CellList cells;
  for (const Clash& clash : find_clashes(rules, digits)) {
    cells.insert(cells.end(), clash.cells.begin(), clash.cells.end());
  }
  std::sort(cells.begin(), cells.end());
  cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
  return cells;
}

bool is_solved(const Rules& rules, const Digits& digits) {
  return !judge_answer(rules, digits, digits);
}

std::optional<AnswerFault> judge_answer(const Rules& rules, const Digits& givens,
                                        const Digits& answer) {
  using enum AnswerFault::Kind;
  if (std::ssize(answer) != rules.cells()) return AnswerFault{other_size};
  for (Cell cell = 0; cell < rules.cells(); ++cell) {
    if (givens[cell] != kBlank && answer[cell] != givens[cell]) {
      return AnswerFault{changed_given, cell};
    }
  }
  for (Cell cell = 0; cell < rules.cells(); ++cell) {
    if (answer[cell] == kBlank) return AnswerFault{blank, cell};
  }
  if (auto found = find_clash(rules, answer)) return AnswerFault{clash, 0, std::move(*found)};
  return std::nullopt;
}

}  // namespace sudoku::internal::variant
