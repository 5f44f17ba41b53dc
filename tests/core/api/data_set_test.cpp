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
  CHECK(list_solutions(Grid{1, 1}).empty());
  const std::vector<Grid> first = list_solutions(Grid{});
  CHECK((first.size() == 1000 && std::is_sorted(first.begin(), first.end())));
  CHECK(to_line(first.front()).starts_with("123456789456789123789123456214365897"));
  CHECK(list_solutions(Position{.marks = {0b110}, .marks_are_puzzle = true}, 1).at(0)[0] == 2);
  CHECK_THROWS_AS(list_solutions(puzzle, 0), std::invalid_argument);
  CHECK_THROWS_AS(list_solutions(Grid{10}), std::invalid_argument);
}

TEST_CASE("the uniform method is a sequence of its own") {
  const std::vector<Grid> grids = generate_grids(3, {.method = Method::uniform});
  CHECK(generate_grids(1, {.skip = 2, .method = Method::uniform}).front() == grids[2]);
  CHECK(grids != generate_grids(3));
}

TEST_CASE("distinct gives the indices of the puzzles that stay") {
  const std::vector<Puzzle> made = generate_puzzles(2);
  Grid turned = made[0].givens;
  std::reverse(turned.begin(), turned.end());
  const std::vector<Grid> puzzles{made[0].givens, turned, made[1].givens, made[1].solution};
  using Indices = std::vector<std::size_t>;
  CHECK(distinct(puzzles) == Indices{0, 2, 3});
  CHECK(distinct(puzzles, {.by_solution = true}) == Indices{0, 2});
  const std::vector<Grid> banned{made[1].givens};
  CHECK(distinct(puzzles, {.without = banned, .keeps_repeats = true}) == Indices{0, 1, 3});
}

TEST_CASE("minimal and rate take many puzzles, and give nothing for an improper one") {
  const auto [givens, solution] = generate_puzzles(1).front();
  const std::vector<Grid> puzzles{Grid{}, solution, givens};
  const auto minimised = minimal(puzzles);
  CHECK_FALSE(minimised.at(0));
  CHECK(count(minimised.at(1).value()) == 1);
  CHECK(minimised.at(1) != solution);
  CHECK(minimised.at(2) == givens);
  const auto ratings = rate(puzzles);
  CHECK_FALSE(ratings.at(0));
  CHECK(ratings.at(2).value().value == rate(givens).value().value);
}

TEST_CASE("analyse names the slip, and check judges answers") {
  const auto [givens, solution] = generate_puzzles(1, {.blanks = Range<int>{30, 30}}).front();
  Grid slipped = givens;
  const auto cell = std::find(givens.begin(), givens.end(), 0) - givens.begin();
  slipped[cell] = solution[cell] % 9 + 1;
  const Report report = analyse(slipped);
  CHECK(report.verdict <= Verdict::none);
  CHECK(std::any_of(report.corrections.begin(), report.corrections.end(),
                    [&](const Correction& each) { return each.cell == cell && each.digit == 0; }));

  const std::vector<Grid> puzzles(1, givens);
  const std::string answer = write("solve", puzzles);
  CHECK(check(answer, write("convert", puzzles), {{"expect", 1}}).passed);
  CHECK(write("convert", puzzles, {{"format", "html"}}).ends_with("</html>\n"));
  const Judgement twice = check(answer + '\n' + answer);
  CHECK((!twice.passed && twice.grids == 2 && twice.faults.at(0).code == "repeated-grid"));
  CHECK_THROWS_AS(check(answer, {}, {{"first", 0}}), std::invalid_argument);
}

TEST_CASE("write gives the program's text") {
  const std::vector<Grid> puzzles(1, generate_puzzles(1, {.seed = 5}).front().givens);
  CHECK(write("puzzles", {}, {{"seed", 5}, {"format", "line"}}) == to_line(puzzles[0]) + '\n');
  CHECK(write("count", puzzles, {{"format", "csv"}, {"newline", "crlf"}}) ==
        "puzzle,count,stoppedAtLimit\r\n" + to_line(puzzles[0]) + ",1,false\r\n");
  CHECK(write("convert", puzzles, {{"format", "svg"}}).starts_with("<svg"));
  CHECK_THROWS_AS(write("rate", puzzles, {{"format", "svg"}}), std::invalid_argument);
  for (const char* const name : {"check", "walk", "tower"})
    CHECK_THROWS_AS(write(name, puzzles), std::invalid_argument);
}

TEST_CASE("long work tells its progress, and stops when told to") {
  const std::vector<Grid> grids = generate_grids(5000);
  std::vector<std::uint64_t> told;
  solve(grids, [&](std::uint64_t done, std::uint64_t total) {
    return told.push_back(done), total == 5000;
  });
  CHECK((told.size() > 1 && told.back() == 5000));
  const Progress stop = [](std::uint64_t, std::uint64_t) { return false; };
  CHECK_THROWS_AS(rate(grids, Language::english, Effort::exact, stop), Cancelled);
  CHECK_THROWS_AS(count(std::vector<Grid>(1), UINT64_MAX, stop), Cancelled);
  CHECK_THROWS_AS(generate_puzzles(1, {.rating = Range<double>{9, 12}, .progress = stop}),
                  Cancelled);
}
