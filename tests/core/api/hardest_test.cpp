#include <doctest/doctest.h>

#include <algorithm>
#include <sudoku/sudoku.hpp>

using namespace sudoku;

TEST_CASE("a very hard puzzle is rated exactly, or quickly with a lower bound") {
  const Grid puzzle =
      parse("...3.....7..8.26.9.2...7....826.973.3..7...989...832.62.9...8...4..3.....5..76...")
          .puzzles.at(0);
  const Rating exact = rate(puzzle).value();
  CHECK(exact.value == 10.3);
  CHECK_FALSE(exact.is_lower_bound);
  CHECK(exact.ep == 1.2);
  CHECK(exact.ed == 1.2);
  CHECK(rate(puzzle, Language::english, Effort::quick).value().is_lower_bound);

  const auto is_given = [](const Step& step) { return step.technique == "from-solution"; };
  const auto quick = explain(puzzle, Language::english, Effort::quick).value().steps;
  CHECK(std::any_of(quick.begin(), quick.end(), is_given));
  const auto steps = explain(puzzle).value().steps;
  CHECK(std::none_of(steps.begin(), steps.end(), is_given));
  CHECK(std::any_of(steps.begin(), steps.end(), [](const Step& step) {
    return !step.details.empty() && step.details.back().starts_with("    ");
  }));
}
