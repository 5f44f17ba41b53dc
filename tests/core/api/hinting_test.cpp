#include <doctest/doctest.h>

#include <algorithm>
#include <stdexcept>
#include <sudoku/sudoku.hpp>

TEST_CASE("a walk and a hint give a step with all that is needed to draw it") {
  const sudoku::Puzzle made =
      sudoku::generate_puzzles(1, {.seed = 1, .needs = "finned-x-wing"}).at(0);
  sudoku::Position position{made.givens};
  for (int cell = 0; cell < 81; ++cell) position.marks[cell] = 511;
  int fish = 0;
  for (const sudoku::Step& step : sudoku::walk(position).steps) {
    CHECK(sudoku::hint(position).steps.at(0).sentence == step.sentence);
    if (step.technique == "finned-x-wing") {
      ++fish;
      CHECK(step.units.size() == 4);
      CHECK(step.parts.at(0).kind == "fin");
      CHECK(step.candidates.at(0).role == "key");
      const sudoku::Hint chain = sudoku::hint(position, {.all = true, .technique = "aic"});
      CHECK(chain.steps.at(0).cases.at(0).claims.size() == chain.steps[0].links.size() + 1);
    }
    for (const auto [cell, digit] : step.removals) position.marks[cell] &= ~(1U << (digit - 1));
    for (const auto [cell, digit] : step.placements) position.entries[cell] = digit;
  }
  CHECK(fish > 0);
  CHECK(sudoku::hint(position).kind == sudoku::HintKind::solved);

  const auto blank = std::find(made.givens.begin(), made.givens.end(), 0) - made.givens.begin();
  position.entries[blank] = made.solution[blank] % 9 + 1;
  CHECK(sudoku::hint(position).kind == sudoku::HintKind::wrong_entries);
  CHECK(sudoku::hint(position).cells == std::vector{static_cast<int>(blank)});
}

TEST_CASE("the techniques are listed with lessons, and no other id is taken") {
  const auto all = sudoku::techniques(sudoku::Language::chinese);
  CHECK(all.at(0).id == "last-value");
  CHECK(all.at(0).lesson[1] == "缺哪个数字，就填哪个。");
  CHECK_THROWS_AS(sudoku::hint(Position{}, {.technique = "tower"}), std::invalid_argument);
  CHECK_THROWS_AS(sudoku::generate_puzzles(1, {.needs = ""}), std::invalid_argument);
}
