#include "jobs/check/checker.hpp"

#include <doctest/doctest.h>

#include <map>

#include "check/seen_grids.hpp"
#include "support/reference.hpp"

using namespace sudoku::internal;
using namespace sudoku::testing;

namespace {

const std::string kFirst =
    "531864927294357816768129534386972451172548693945613278819236745423785169657491382";
const std::string kSecond =
    "672381495431759628895642173719265834243198567586473912124836759968527341357914286";

/// The course layout, but for the endings given.
std::string course(const std::vector<std::string>& grids, const std::string& row_end = "\n",
                   const std::string& between = "\n") {
  std::string text;
  for (const std::string& grid : grids) {
    if (!text.empty()) text += between;
    for (std::size_t cell = 0; cell < grid.size(); ++cell) {
      text += grid[cell] + (cell % kSide == kSide - 1 ? row_end : " ");
    }
  }
  return text;
}

std::string report_in_chunks(std::string_view answers, const CheckOptions& options,
                             std::string_view puzzles, std::size_t size) {
  Checker checker(options);
  Findings findings;
  while (checker.wants() != CheckInput::none) {
    std::string_view& text = checker.wants() == CheckInput::answers ? answers : puzzles;
    const std::string_view chunk = text.substr(0, size);
    text.remove_prefix(chunk.size());
    chunk.empty() ? checker.end_input(findings) : checker.feed(chunk, findings);
  }
  std::string text;
  for (const auto* list : {&findings.answers, &findings.puzzles}) {
    for (const Diagnostic& each : *list) {
      text += (list == &findings.puzzles ? "puzzles:" : "") + std::to_string(each.line) + ": " +
              describe(each, Language::english) + "\n";
    }
  }
  return text + describe(checker.summary(), Language::english);
}

std::string report(std::string_view answers, const CheckOptions& options = {},
                   std::string_view puzzles = {}) {
  const std::string whole = report_in_chunks(answers, options, puzzles, 1U << 20U);
  for (const std::size_t size : {1, 50, 200}) {
    CHECK(report_in_chunks(answers, options, puzzles, size) == whole);
  }
  return whole;
}

std::string with(std::string grid, std::size_t cell, std::string_view digits) {
  return grid.replace(cell, digits.size(), digits);
}

}  // namespace

TEST_CASE("the course layout passes with no warning, with LF or with CRLF") {
  CHECK(report(course({kFirst, kSecond}), {.expected_count = 2}) ==
        "passed: 2 grids, with no fault");
  CHECK(report(course({kFirst, kSecond}, "\r\n", "\r\n")) == "passed: 2 grids, with no fault");
  CHECK(report(course({kFirst}), {.first_digit = 5}) == "passed: 1 grid, with no fault");
}

TEST_CASE("each faulty grid is named by its number and line") {
  CHECK(
      report(course({kFirst, with(kSecond, 10, "00"), with(kSecond, 0, "76"), kSecond, kFirst})) ==
      "11: grid 2 is incomplete: 2 cells are blank, the first at r2c2\n"
      "21: grid 3 has two 7s in column 1, at r1c1 and r4c1\n"
      "41: grid 5 repeats grid 1, at line 1\n"
      "failed: 3 of 5 grids are faulty");
  CHECK(report(course({kFirst, with(kSecond, 9, "a"), kSecond}), {.first_digit = 5})
            .starts_with("12: grid 2 has \"a\" in r2c1, expected a digit from 1 to 9 or a blank\n"
                         "21: grid 3 has 6 at the top left, expected 5\n"));
}

TEST_CASE("a Latin square whose boxes clash fails") {
  std::string shifted;
  for (Cell cell = 0; cell < kCells; ++cell) {
    shifted += static_cast<char>('1' + (row_of(cell) + column_of(cell)) % kSide);
  }
  CHECK(report(course({shifted})) ==
        "1: grid 1 has two 2s in box 1, at r1c2 and r2c1\nfailed: the grid is faulty");
}

TEST_CASE("the count must be right, and there must be a grid") {
  CHECK(
      report(course({kFirst, kSecond}), {.expected_count = 3}) ==
      "0: there are 2 grids, expected 3\nfailed: 2 valid grids, but the input as a whole is wrong");
  CHECK(report("", {.expected_count = 3}) ==
        "0: no grid found; expected nine rows of nine digits\nfailed: no grid was read");
  CHECK(report(course({kFirst}) + '\0').find("binary data") != std::string::npos);
}

TEST_CASE("answer k must solve puzzle k, and may repeat") {
  const CheckOptions options{.with_puzzles = true};
  const std::string first = with(kFirst, 0, "....") + "\n";
  const std::string second = with(kSecond, 0, "....") + "\n";
  CHECK(report(course({kFirst, kFirst, kSecond}), options, first + first + second) ==
        "passed: 3 grids, with no fault");
  CHECK(report(course({kFirst, kFirst}), options, first + second) ==
        "11: grid 2 does not solve its puzzle: r1c5 is 6, but the given is 8\nfailed: 1 of 2 grids "
        "is faulty");
  CHECK(report(course({kFirst}), options, first + second)
            .starts_with("0: there is 1 answer, expected 2"));
  CHECK(report(course({kFirst, kSecond}), options, first)
            .starts_with("0: there are 2 answers, expected 1"));
  CHECK(report(course({kFirst}), options, "").starts_with("puzzles:0: no puzzle found"));
}

TEST_CASE("a faulty record on either side leaves the later ones paired") {
  const CheckOptions options{.with_puzzles = true};
  CHECK(report(course({kFirst, kSecond}), options, kFirst.substr(1) + "\n" + kSecond) ==
        "puzzles:1: puzzle 1 has 80 cells, expected 81\nfailed: 2 valid grids, but the input as a "
        "whole is wrong");
  CHECK(report(course({kFirst.substr(9), kSecond}), options, kFirst + "\n" + kSecond) ==
        "1: grid 1 has 8 rows, expected 9\nfailed: 1 of 2 grids is faulty");
}

TEST_CASE("departures from the course layout are warnings, one of each kind") {
  const std::string good = course({kFirst, kSecond});
  const std::string passed = "\npassed: 2 grids, with no fault but 1 warning";
  CHECK(report(course({kFirst, kSecond}, " \n")) ==
        "1: this line ends with a space; the course layout has none (18 times in all)" + passed);
  CHECK(report(course({kFirst, kSecond}, "\n", "")) ==
        "10: the course layout has an empty line before this grid" + passed);
  CHECK(report(course({kFirst, kSecond}, "\n", "\n\n")) ==
        "11: the course layout has no empty line here" + passed);
  CHECK(report(good + "\n") == "20: the course layout has no empty line here" + passed);
  CHECK(
      report(good.substr(0, good.size() - 1)).starts_with("19: the last line has no line ending"));
  CHECK(report(course({kFirst, kSecond}, "\n", "\r\n"))
            .starts_with("10: the course layout ends every line with LF"));
  CHECK(report("\xEF\xBB\xBF" + good).starts_with("1: the file begins with a byte order mark"));
  CHECK(report(kFirst + "\n" + kSecond + "\n") ==
        "1: this line is not nine digits with single spaces, as in the course layout (2 times in "
        "all)" +
            passed);
}

TEST_CASE("the solution is judged where a record holds a puzzle too") {
  const std::string record = R"({"puzzle":")" + with(kFirst, 0, "....") + R"(","solution":)";
  CHECK(report(record + '"' + kFirst + "\"}\n").find("passed") != std::string::npos);
  CHECK(report(record + "null}\n").starts_with("1: grid 1 is incomplete"));
}

TEST_CASE("the table of grids seen agrees with a map, on grids that differ little") {
  Random random(1);
  Grid grid = grid_of(kFirst);
  SeenGrids seen;
  std::map<Grid, GridPlace> reference;
  GridPlace place;
  for (int step = 0; step < 20000; ++step) {
    // Swapping two rows of a band, or two columns of a stack, keeps a grid solved.
    const auto line = static_cast<int>(random.below(kSide));
    const int other = line / 3 * 3 + (line + 1) % 3;
    const bool rows = random.below(2) == 0;
    for (int at = 0; at < kSide; ++at) {
      std::swap(grid[rows ? cell_at(line, at) : cell_at(at, line)],
                grid[rows ? cell_at(other, at) : cell_at(at, other)]);
    }
    place = {place.number + 1, place.line + (random.below(8) == 0 ? 11 : 10)};
    const auto [earlier, is_new] = reference.emplace(grid, place);
    REQUIRE(seen.add(grid, place) == (is_new ? std::nullopt : std::optional(earlier->second)));
  }
  CHECK(reference.size() < 19000);
}
