#include <doctest/doctest.h>

#include <stdexcept>
#include <sudoku/sudoku.hpp>

using namespace sudoku;

TEST_CASE("a generated variant is solved, rated, walked and read back") {
  const Variant made =
      generate_variants(1, {{"size", 6}, {"rules", "killer,jigsaw"}, {"level", "easy"}}).at(0);
  CHECK(solve(made) == made.solution);
  CHECK(count(made) == 1);
  CHECK(rate(made).value().level == Level::easy);
  Cells board = made.givens;
  for (const Step& step : walk(made).steps) {
    CHECK_FALSE(step.sentence.empty());
    for (const auto [cell, digit] : step.placements)
      board.at(cell) = static_cast<std::uint8_t>(digit);
  }
  CHECK(board == made.solution);
  Variant read = parse_variants(write("convert", std::span(&made, 1))).variants.at(0);
  read.solution = made.solution;
  CHECK(read == made);
}

TEST_CASE("a variant is built by hand, and checked") {
  Variant puzzle{.size = 4, .cages = {{3, {0, 1}}}};
  CHECK(to_line(puzzle) == "4x4+killer=3A1A2:................");
  CHECK(list_solutions(puzzle).size() == 288 / 6);
  CHECK(analyse(puzzle).verdict == Verdict::several);
  CHECK(hint(puzzle).kind == HintKind::improper);
  CHECK_FALSE(minimal(puzzle));
  puzzle.givens.assign(16, 5);
  CHECK_THROWS_AS(solve(puzzle), std::invalid_argument);
  CHECK_THROWS_AS(solve(Variant{.size = 4, .cages = {{9, {0, 1}}}}), std::invalid_argument);
  CHECK(count(Variant{}, 5) == 5);
}

TEST_CASE("what gives Grids never takes a variant for one") {
  const std::string text = "diagonal:" + std::string(81, '.') + "\n1" + std::string(80, '.');
  CHECK_THROWS_AS(parse(text), ParseError);
  CHECK(parse(text, Language::english, Faults::keep_going).numbers ==
        std::vector<std::uint64_t>{2});
  const std::vector<Variant> both = parse_variants(text).variants;
  REQUIRE(both.size() == 2);
  CHECK((both[0].diagonal && !both[1].diagonal));
  CHECK_THROWS_AS(solve(both), std::invalid_argument);
  CHECK_THROWS_AS(rate(both), std::invalid_argument);
}
