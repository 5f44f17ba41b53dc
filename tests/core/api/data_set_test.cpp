#include <doctest/doctest.h>

#include <algorithm>
#include <stdexcept>
#include <sudoku/sudoku.hpp>

using namespace sudoku;

TEST_CASE("a puzzle and its half turn have one canonical form") {
  const Grid puzzle = generate_puzzles(1).front().givens;
  Grid turned = puzzle;
  std::reverse(turned.begin(), turned.end());
  CHECK(canonical_form(turned) == canonical_form(puzzle));
  CHECK(canonical_form(puzzle) < std::min(puzzle, turned));
  CHECK_THROWS_AS(canonical_form({10}), std::invalid_argument);
}

TEST_CASE("list_solutions gives the first solutions, ascending") {
  const auto [puzzle, solution] = generate_puzzles(1).front();
  CHECK(list_solutions(puzzle) == std::vector{solution});
  CHECK(list_solutions({1, 1}).empty());
  const std::vector<Grid> first = list_solutions(Grid{});
  CHECK((first.size() == 1000 && std::is_sorted(first.begin(), first.end())));
  CHECK(to_line(first.front()).starts_with("123456789456789123789123456214365897"));
  CHECK(list_solutions(Position{.marks = {0b110}, .marks_are_puzzle = true}, 1).at(0)[0] == 2);
  CHECK_THROWS_AS(list_solutions(puzzle, 0), std::invalid_argument);
  CHECK_THROWS_AS(list_solutions({10}), std::invalid_argument);
}

TEST_CASE("the uniform method is a sequence of its own") {
  const std::vector<Grid> grids = generate_grids(3, {.method = Method::uniform});
  CHECK(generate_grids(1, {.skip = 2, .method = Method::uniform}).front() == grids[2]);
  CHECK(grids != generate_grids(3));
}
