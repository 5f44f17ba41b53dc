#include "variant/logic/grader.hpp"

#include <doctest/doctest.h>

#include <array>

#include "variant/board/clashes.hpp"
#include "variant/logic/examples.hpp"

namespace sudoku::internal::variant {

TEST_CASE("a level comes from the hardest technique needed") {
  const auto check = [](std::string_view line, Level level, Technique hardest) {
    const Position puzzle = example(line);
    Grader grader(puzzle.rules);
    const Grade grade = grader.grade(puzzle.givens);
    CHECK(grade.level == level);
    CHECK(grade.hardest == hardest);
    CHECK(grade.is_finished);
    CHECK(is_solved(puzzle.rules, grader.digits()));
  };
  check(kBeginnerSix, Level::beginner, Technique::hidden_single);
  check(kEasyKiller, Level::easy, Technique::cage_combination);
  check(kMediumKiller, Level::medium, Technique::innies);
  check(kMediumTwelve, Level::medium, Technique::naked_single);
  check(kHardJigsaw, Level::hard, Technique::leftovers);
}

TEST_CASE("under a ceiling, a harder puzzle is unfinished and has the next level") {
  const Position puzzle = example(kHardJigsaw);
  Grader grader(puzzle.rules);
  const Grade grade = grader.grade(puzzle.givens, {Level::medium});
  CHECK_FALSE(grade.is_finished);
  CHECK(grade.level == Level::hard);
  CHECK(grade.hardest == Technique::from_solution);
  CHECK_FALSE(grader.grade(puzzle.givens, {Level::hard, Technique::hidden_pair}).is_finished);
  CHECK(grader.grade(puzzle.givens, {Level::hard, Technique::leftovers}).is_finished);
}

TEST_CASE("a puzzle with several solutions is never finished, and other cages can make it one") {
  const Position puzzle = example(kEasyKiller);
  Grader grader(Rules{4});
  const std::array corner{0};
  CHECK_FALSE(grader.grade(puzzle.givens).is_finished);
  CHECK_FALSE(grader.fills(puzzle.givens, corner));
  grader.set_cages(puzzle.rules.cages);
  CHECK(grader.fills(puzzle.givens, corner));
  grader.set_cages({});
  CHECK_FALSE(grader.fills(puzzle.givens, corner));
}

}  // namespace sudoku::internal::variant
