#include <doctest/doctest.h>

#include <algorithm>
#include <cmath>
#include <stdexcept>
#include <sudoku/sudoku.hpp>

using namespace sudoku;

namespace {

const std::string kPuzzle =
    "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
const std::string kSolution =
    "534678912672195348198342567859761423426853791713924856961537284287419635345286179";

Grid grid_of(const std::string& line) { return parse(line).puzzles.at(0); }

}  // namespace

TEST_CASE("parse throws at a record that it cannot read, so that no answer shifts") {
  const std::string text = kPuzzle.substr(1) + '\n' + kPuzzle + '\n';
  CHECK_THROWS_WITH_AS(parse(text), "text:1: puzzle 1 has 80 cells, expected 81", ParseError);
  CHECK_THROWS_AS(parse_positions(text), ParseError);
  CHECK_THROWS_AS(parse("no puzzle here"), ParseError);
  CHECK(parse(text, Language::english, Faults::keep_going).numbers ==
        std::vector<std::uint64_t>{2});
}

TEST_CASE("asked to keep going, parse keeps the good records and describes the others") {
  const Parsed parsed =
      parse(kPuzzle + '\n' + kPuzzle.substr(1) + '\n', Language::chinese, Faults::keep_going);
  REQUIRE(parsed.puzzles.size() == 1);
  CHECK(to_line(parsed.puzzles[0]) == kPuzzle);
  REQUIRE(parsed.diagnostics.size() == 1);
  const Diagnostic& diagnostic = parsed.diagnostics[0];
  CHECK(diagnostic.is_error);
  CHECK(diagnostic.code == "cell-count");
  CHECK(diagnostic.line == 2);
  CHECK(diagnostic.message.find("题") != std::string::npos);
}

TEST_CASE("solve and count take one puzzle or many") {
  const std::vector<Grid> puzzles{grid_of(kPuzzle), Grid{1, 1}, Grid{}};
  CHECK(solve(puzzles) == std::vector{std::optional(grid_of(kSolution)), {}, solve(Grid{})});
  CHECK(count(puzzles, 5) == std::vector<std::uint64_t>{1, 0, 5});
  CHECK(count(Grid{}) == 1000);
  CHECK(solve(std::vector<Grid>{}).empty());
}

TEST_CASE("only proper puzzles are rated, and the steps complete them") {
  Grid grid = grid_of(kPuzzle);
  CHECK(rate(grid).value().value == 1.2);
  const Explanation explanation = explain(grid).value();
  CHECK(explanation.rating.level == Level::easy);
  CHECK(explanation.steps.at(0).units.size() == 1);
  CHECK(explanation.rating.technique == rate(grid, Language::chinese).value().technique);
  CHECK(explanation.rating.name != rate(grid, Language::chinese).value().name);
  for (const Step& step : explanation.steps) {
    for (const auto& [cell, digit] : step.placements)
      grid.at(cell) = static_cast<std::uint8_t>(digit);
  }
  CHECK(to_line(grid) == kSolution);
  CHECK_FALSE(rate(Grid{}));
  CHECK_FALSE(explain(Grid{1, 1}));
}

TEST_CASE("grids follow their options") {
  const auto grids = generate_grids(1500, {.seed = 4, .method = Method::fill, .first_digit = 2});
  CHECK(grids.size() == 1500);
  CHECK(generate_grids(1, {4, 1499, Method::fill, 2}) == std::vector{grids.back()});
  CHECK(grids.back()[0] == 2);
  CHECK(to_line(generate_grids(1, {.method = Method::shift, .first_digit = 7}).at(0))
            .starts_with("712345689"));
  CHECK(generate_grids(0).empty());
}

TEST_CASE("puzzles follow their options") {
  for (const Level level : {Level::easy, Level::medium, Level::hard, Level::diabolical}) {
    const Puzzle puzzle = generate_puzzles(1, {.level = level}).at(0);
    CHECK(rate(puzzle.givens).value().level == level);
    CHECK(solve(puzzle.givens) == puzzle.solution);
  }
  const Grid givens = generate_puzzles(1, {.rating = Range<double>{2, 2},
                                           .blanks = Range<int>{52, 52},
                                           .symmetry = Symmetry::rotate180})
                          .at(0)
                          .givens;
  CHECK(rate(givens).value().value == 2);
  CHECK(std::count(givens.begin(), givens.end(), 0) == 52);
  for (int cell = 0; cell < 81; ++cell) CHECK((givens[cell] == 0) == (givens[80 - cell] == 0));
}

TEST_CASE("what the core could not take is refused") {
  const Grid bad{10};
  CHECK_THROWS_AS(solve(bad), std::invalid_argument);
  CHECK_THROWS_AS(count(bad), std::invalid_argument);
  CHECK_THROWS_AS(rate(bad), std::invalid_argument);
  CHECK_THROWS_AS(explain(bad), std::invalid_argument);
  CHECK_THROWS_AS(to_line(bad), std::invalid_argument);
  CHECK_THROWS_AS(count(Grid{}, 0), std::invalid_argument);
  CHECK_THROWS_AS(generate_grids(1, {.first_digit = 0}), std::invalid_argument);
  CHECK_THROWS_AS(generate_grids(2903041, {.method = Method::shift}), std::invalid_argument);
  CHECK_THROWS_AS(generate_puzzles(1, {.blanks = Range<int>{10, 30}}), std::invalid_argument);
  CHECK_THROWS_AS(generate_puzzles(1, {.rating = Range<double>{1, NAN}}), std::invalid_argument);
  CHECK_THROWS_AS(generate_puzzles(1, {.level = static_cast<Level>(5)}), std::invalid_argument);
}
