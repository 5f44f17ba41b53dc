#include <doctest/doctest.h>

#include "variant/board/clashes.hpp"
#include "variant/board/combinations.hpp"
#include "variant/board/faults.hpp"

namespace sudoku::internal::variant {
namespace {

using Fault = RulesFault::Kind;

Fault fault_in(const Rules& rules) { return find_fault(tidied(rules)).value().kind; }

TEST_CASE("rules that cannot be are refused with the cause") {
  for (const int size : kSizes) CHECK_FALSE(find_fault({.size = size, .diagonal = true}));
  CHECK_FALSE(find_fault({.size = 6, .box_rows = 3}));
  CHECK(fault_in({.size = 7}) == Fault::bad_size);
  CHECK(fault_in({.size = 6, .box_rows = 4}) == Fault::bad_box);
  CHECK(fault_in({.size = 6, .box_rows = 0}) == Fault::bad_box);
  CHECK(fault_in({.size = 6, .windoku = true}) == Fault::windoku_size);
  CHECK(fault_in({.size = 25, .cages = {{3, {0, 1}}}}) == Fault::killer_size);
  CHECK(fault_in({.size = 4, .regions = {0, 1}}) == Fault::regions_length);
  CHECK(fault_in({.cages = {{3, {}}}}) == Fault::cage_empty);
  CHECK(fault_in({.cages = {{3, {80, 81}}}}) == Fault::cage_off_board);
  CHECK(fault_in({.cages = {{3, {0, 1}}, {4, {1, 2}}}}) == Fault::cages_overlap);
  CHECK(fault_in({.size = 4, .cages = {{15, {0, 1, 2, 3, 4}}}}) == Fault::cage_too_large);
  CHECK(find_fault({.cages = {{3, {0, 1}}, {18, {5, 6}}}}) ==
        RulesFault{Fault::cage_sum_impossible, 5, 1, 18, 3, 17});
  CHECK(find_fault({.size = 4, .regions = {0, 0, 1, 1, 0, 0, 1, 1, 2, 2, 3, 3, 2, 2, 2, 3}}) ==
        RulesFault{.kind = Fault::region_size, .cell = 8, .found = 5});
}

TEST_CASE("equal rules are equal once tidied") {
  const Rules drawn{.size = 4,
                    .regions = {7, 7, 7, 2, 7, 2, 2, 2, 9, 9, 0, 0, 9, 9, 0, 0},
                    .cages = {{5, {9, 8}}, {3, {1, 0}}}};
  CHECK(tidied(drawn) == Rules{.size = 4,
                               .regions = {0, 0, 0, 1, 0, 1, 1, 1, 2, 2, 3, 3, 2, 2, 3, 3},
                               .cages = {{3, {0, 1}}, {5, {8, 9}}}});
}

TEST_CASE("every set of digits is a combination of just one count and sum") {
  std::size_t sets = 0;
  for (int count = 1; count <= 9; ++count) {
    for (int sum = -1; sum <= 50; ++sum) sets += combinations(count, sum, 0x1FF).size();
  }
  CHECK(sets == 511);
  CHECK(combinations(3, 8, 0x1FF) == std::vector<DigitMask>{0b10011, 0b1101});
}

TEST_CASE("a combination must fit the cells' candidates") {
  const std::vector<DigitMask> cells{0b00011, 0b00011, 0b11100};
  CHECK(combinations(cells, 8) == std::vector<DigitMask>{0b10011});
}

TEST_CASE("clashes are found in houses, in cages and in sums") {
  const Rules rules{.size = 4, .diagonal = true, .cages = {{3, {1, 2}}, {7, {7, 10, 11}}}};
  const auto clash_of = [&](const std::vector<std::pair<Cell, Digit>>& filled) {
    Digits digits(16);
    for (const auto& [cell, digit] : filled) digits[cell] = digit;
    return find_clash(rules, digits);
  };
  CHECK_FALSE(clash_of({{1, 1}, {7, 4}}));
  CHECK(clash_of({{0, 2}, {15, 2}}) ==
        Clash{Clash::Kind::house, {0, 15}, 2, House::Kind::diagonal});
  CHECK(clash_of({{7, 1}, {10, 1}}).value().kind == Clash::Kind::cage_repeat);
  CHECK(clash_of({{10, 3}}) ==
        Clash{.kind = Clash::Kind::cage_sum, .cells = {10}, .number = 1, .total = 3});
}

TEST_CASE("an answer is judged by the givens and by every rule") {
  const Digits grid{1, 2, 3, 4, 3, 4, 1, 2, 2, 1, 4, 3, 4, 3, 2, 1};
  Digits givens(16);
  CHECK_FALSE(judge_answer({.size = 4}, givens, grid));
  CHECK_FALSE(is_solved({.size = 4, .diagonal = true}, grid));
  CHECK_FALSE(is_solved({.size = 4, .cages = {{4, {0, 1}}}}, grid));
  CHECK(judge_answer({.size = 4}, givens, givens).value().kind == AnswerFault::Kind::blank);
  CHECK(judge_answer({.size = 4}, givens, Digits(36)).value().kind ==
        AnswerFault::Kind::other_size);
  givens[5] = 1;
  CHECK(judge_answer({.size = 4}, givens, grid).value().cell == 5);
}

}  // namespace
}  // namespace sudoku::internal::variant
