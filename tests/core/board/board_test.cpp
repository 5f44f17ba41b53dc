#include <doctest/doctest.h>

#include <algorithm>
#include <array>
#include <string>
#include <vector>

#include "board/digit_set.hpp"
#include "board/instruction_set.hpp"
#include "board/rules.hpp"
#include "support/reference.hpp"

using namespace sudoku::internal;
using namespace sudoku::testing;

TEST_CASE("a grid survives its line form, and damaged lines are refused") {
  Random random(1);
  const Grid puzzle = random_solvable_puzzle(random, 30);
  const std::string line = to_line(puzzle);
  CHECK(count_givens(puzzle) == 30);
  CHECK(from_line(line) == puzzle);
  CHECK_FALSE(from_line(line.substr(1)));
  CHECK_FALSE(from_line("x" + line.substr(1)));
}

TEST_CASE("sets list their members in order") {
  std::vector<int> members;
  for (const Cell cell : CellSet::of(80) | CellSet::of(64) | CellSet::of(63) | CellSet::of(0)) {
    members.push_back(cell);
  }
  for (const Digit digit : DigitSet::of(9) | DigitSet::of(kBlank) | DigitSet::of(1)) {
    members.push_back(digit);
  }
  CHECK(members == std::vector<int>{0, 63, 64, 80, 1, 9});
  CHECK(CellSet::all().size() == kCells);
  for (const CellSet peers : kPeers) CHECK(peers.size() == 20);
}

TEST_CASE("a clash names both cells and their unit") {
  for (const auto& [second, unit] : {std::pair{8, 0}, {72, 9}, {20, 18}}) {
    Grid grid{};
    grid[0] = grid[second] = 5;
    CHECK(find_clash(grid) == Clash{0, second, unit, 5});
    CHECK(clashing_cells(grid) == (CellSet::of(0) | CellSet::of(second)));
  }
  CHECK_FALSE(find_clash(Grid{}));
}

TEST_CASE("changing any cell of a solved grid spoils it") {
  Random random(2);
  const Grid solved = random_solved_grid(random);
  CHECK(is_solved(solved));
  for (Cell cell = 0; cell < kCells; ++cell) {
    Grid changed = solved;
    changed[cell] = static_cast<Digit>(solved[cell] - 1);
    CHECK_FALSE(is_solved(changed));
    CHECK(keeps_givens(changed, solved) == (changed[cell] == kBlank));
  }
}

TEST_CASE("the shuffle reaches every order about equally often") {
  Random random(3);
  std::array<int, 27> seen{};
  for (int round = 0; round < 6000; ++round) {
    std::array<int, 3> order{0, 1, 2};
    random.shuffle(order);
    ++seen[order[0] * 9 + order[1] * 3 + order[2]];
  }
  CHECK(std::count_if(seen.begin(), seen.end(), [](int n) { return n > 900 && n < 1100; }) == 6);
}

TEST_CASE("instruction sets are found by name") {
  for (const InstructionSet set : usable_instruction_sets()) {
    CHECK(usable_instruction_set_named(name_of(set)) == set);
  }
  CHECK_FALSE(usable_instruction_set_named("mmx"));
}
