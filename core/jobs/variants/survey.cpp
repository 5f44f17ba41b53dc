#include "jobs/variants/survey.hpp"

#include "variant/board/combinations.hpp"

namespace sudoku::internal {
namespace {

variant::DigitMask digits_in(const variant::CellList& cells, const variant::Digits& digits) {
  variant::DigitMask held = 0;
  for (const Cell cell : cells) held |= variant::mask_of(digits[cell]);
  return held;
}

std::vector<variant::DigitMask> sets_for(const variant::Cage& cage, const variant::Rules& rules) {
  return variant::combinations(static_cast<int>(cage.cells.size()), cage.sum, rules.all_digits());
}

}  // namespace

Numbers open_candidates(const variant::Rules& rules, const variant::Digits& digits) {
  Numbers candidates;
  for (const Digit digit : digits)
    candidates.push_back(digit == kBlank ? static_cast<int>(rules.all_digits()) : 0);
  const auto keep = [&](const variant::CellList& cells, variant::DigitMask possible) {
    const auto open = static_cast<int>(possible & ~digits_in(cells, digits));
    for (const Cell cell : cells) candidates[cell] &= open;
  };
  for (const variant::House& house : houses_of(rules)) keep(house.cells, rules.all_digits());
  for (const variant::Cage& cage : rules.cages) {
    variant::DigitMask possible = 0;
    for (const variant::DigitMask set : sets_for(cage, rules)) possible |= set;
    keep(cage.cells, possible);
  }
  return candidates;
}

List cage_combinations(const variant::Rules& rules, const variant::Digits& digits) {
  return list_from(rules.cages, [&](const variant::Cage& cage) {
    const variant::DigitMask held = digits_in(cage.cells, digits);
    Numbers sets;
    for (const variant::DigitMask set : sets_for(cage, rules)) {
      if ((held & ~set) == 0) sets.push_back(static_cast<int>(set));
    }
    return sets;
  });
}

}  // namespace sudoku::internal
