#include "jobs/check/checker.hpp"

#include <doctest/doctest.h>

#include <algorithm>

#include "support/reference.hpp"
#include "text/wording/checking.hpp"

using namespace sudoku::internal;
using namespace sudoku::testing;

namespace {

const std::string kFirst =
    "531864927294357816768129534386972451172548693945613278819236745423785169657491382";
const std::string kSecond =
    "672381495431759628895642173719265834243198567586473912124836759968527341357914286";
/// kFirst with its last two rows swapped.
const std::string kOther = kFirst.substr(0, 63) + kFirst.substr(72) + kFirst.substr(63, 9);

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

ByteSource in_chunks(std::string_view text, std::size_t most) {
  return [=](std::span<char> bytes) mutable {
    const std::size_t size = text.copy(bytes.data(), std::min(most, bytes.size()));
    text.remove_prefix(size);
    return size;
  };
}

using PuzzleText = std::optional<std::string_view>;

Judgement judged(std::string_view answers, const CheckRequest& options = {},
                 PuzzleText puzzles = {}, std::size_t chunk = 1U << 20U) {
  CheckInputs inputs{in_chunks(answers, chunk)};
  if (puzzles) inputs.puzzles = in_chunks(*puzzles, chunk);
  return check(options, inputs);
}

std::string text_of(const Judgement& judgement) {
  std::string text;
  for (const Findings* findings : {&judgement.in_answers, &judgement.in_puzzles}) {
    for (const Diagnostic& each : findings->kept()) {
      text += (findings == &judgement.in_puzzles ? "puzzles:" : "") + std::to_string(each.line) +
              ": " + describe(each, Language::english) + "\n";
    }
  }
  return text + describe(judgement, Language::english);
}

std::string report(std::string_view answers, const CheckRequest& options = {},
                   PuzzleText puzzles = {}) {
  const std::string whole = text_of(judged(answers, options, puzzles));
  for (const std::size_t size : {1, 50, 200}) {
    CHECK(text_of(judged(answers, options, puzzles, size)) == whole);
  }
  return whole;
}

struct Exercise {
  std::vector<std::string> puzzles;
  std::vector<std::string> answers;

  /// After `different` puzzles, the same ones come again.
  Exercise(std::size_t count, std::size_t different) {
    Random random(count);
    Grid grid = random_solved_grid(random);
    for (std::size_t index = 0; index < count; ++index) {
      std::array<Digit, 10> names{0, 1, 2, 3, 4, 5, 6, 7, 8, 9};
      for (Digit digit = 2; digit <= 9; ++digit) {
        std::swap(names[digit], names[1 + random.below(digit)]);
      }
      for (Digit& digit : grid) digit = names[digit];
      Grid puzzle = grid;
      for (int blank = 0; blank < 60; ++blank) puzzle[random.below(kCells)] = kBlank;
      answers.push_back(index < different ? to_line(grid) : answers[index - different]);
      puzzles.push_back(index < different ? to_line(puzzle) : puzzles[index - different]);
    }
  }

  std::string puzzle_lines() const {
    std::string lines;
    for (const std::string& puzzle : puzzles) lines += puzzle + '\n';
    return lines;
  }

  std::string outcome(const CheckRequest& options = {}) const {
    return text_of(judged(course(answers), options, puzzle_lines()));
  }

  void omit(int first, int count = 1) {
    answers.erase(answers.begin() + first, answers.begin() + first + count);
  }
};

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
  CHECK(report(course({kFirst, kSecond}), {.expected_count = 3}) ==
        "0: there are 2 grids, expected 3\nfailed: only 2 of 3 grids, none of them faulty");
  CHECK(report("", {.expected_count = 3}) ==
        "0: no grid found; expected nine rows of nine digits\nfailed: no grid was read");
  CHECK(report(course({kFirst}) + '\0').find("binary data") != std::string::npos);
}

TEST_CASE("answer k must solve puzzle k, and may repeat") {
  const CheckRequest options;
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
  const CheckRequest options;
  CHECK(report(course({kFirst, kSecond}), options, kFirst.substr(1) + "\n" + kSecond) ==
        "puzzles:1: puzzle 1 has 80 cells, expected 81\npassed: 1 grid, with no fault");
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

TEST_CASE("a wrong count is said first") {
  const Judgement judgement = judged(course({kFirst, kFirst}), {.expected_count = 1000});
  CHECK(describe(judgement, Language::english) == "failed: only 2 of 1000 grids, and 1 is faulty");
  CHECK(describe_first_fault(judgement, Language::english) == "there are 2 grids, expected 1000");
  CHECK(describe_first_fault(judged(course({kFirst, kFirst})), Language::english) ==
        "line 11: grid 2 repeats grid 1, at line 1");
  CHECK(report(course({kFirst, kSecond}), {.expected_count = 1})
            .ends_with("failed: 2 grids instead of 1, none of them faulty"));
}

TEST_CASE("strictness makes each departure a fault") {
  const Judgement judgement = judged(course({kFirst, kSecond}, " \n"), {.strict = true});
  CHECK_FALSE(judgement.passed());
  CHECK(judgement.right == 2);
  CHECK(judgement.in_answers.warnings() == 0);
  CHECK(judged(course({kFirst, kSecond}), {.strict = true}).passed());
}

TEST_CASE("a line ending that was demanded must be on every line") {
  const CheckRequest crlf{.expected_newline = Newline::crlf};
  const CheckRequest lf{.expected_newline = Newline::lf};
  const std::string windows = course({kFirst, kSecond}, "\r\n", "\r\n");
  CHECK(judged(windows, crlf).passed());
  CHECK(judged(course({kFirst, kSecond}), lf).passed());
  CHECK(report(course({kFirst, kSecond}), crlf)
            .starts_with("1: this line does not end with CRLF, as required (19 times in all)\n"
                         "failed"));
  CHECK(report(windows, lf).find("1: this line does not end with LF alone") != std::string::npos);
  CHECK_FALSE(judged(course({kFirst, kSecond}, "\r\n", "\n"), crlf).passed());
  CHECK_FALSE(judged(course({kFirst}, "\r", "\r"), crlf).passed());
  CHECK_FALSE(judged(kFirst, crlf).passed());
}

TEST_CASE("one answer left out, added or wrong is one fault, wherever it is") {
  for (const std::size_t different : {40, 3}) {
    for (int at = 0; at < 40; ++at) {
      CAPTURE(different);
      CAPTURE(at);
      const Exercise whole(40, different);
      Exercise omitted = whole, added = whole, wrong = whole;
      omitted.omit(at);
      added.answers.insert(added.answers.begin() + at, kSecond);
      wrong.answers[at] = whole.answers[(at + 2) % 39];
      if (wrong.answers == whole.answers) wrong.answers[at] = kSecond;
      for (const auto& [exercise, right] : {std::pair(omitted, 39), {added, 40}, {wrong, 39}}) {
        const Judgement judgement = judged(course(exercise.answers), {}, exercise.puzzle_lines());
        CHECK(judgement.in_answers.errors() == 1);
        CHECK(judgement.right == right);
      }
    }
  }
}

TEST_CASE("the answers fall back into step after every slip") {
  Exercise exercise(1000, 1000);
  exercise.omit(4);
  CHECK(exercise.outcome() ==
        "41: the answer to puzzle 5 is missing, before grid 5\n"
        "failed: only 999 of 1000 grids, none of them faulty");
  exercise.omit(100, 600);
  exercise.answers[200] = kFirst;
  exercise.omit(201);
  std::swap(exercise.answers[300], exercise.answers[301]);
  CHECK(exercise.outcome().ends_with("failed: only 398 of 1000 grids, and 3 are faulty"));

  Exercise every_other(20, 20);
  for (int at = 1; at < 10; ++at) every_other.omit(at);
  CHECK(every_other.outcome().ends_with("only 11 of 20 grids, none of them faulty"));
}

TEST_CASE("a broken puzzle counts against nobody, whatever stands in its answer's place") {
  const std::string unsolvable = "12345678." + with(std::string(72, '.'), 8, "9");
  for (const std::string& broken : {kFirst.substr(1), with(kFirst, 0, "33.."), unsolvable}) {
    for (const std::string& answer : {std::string(), kSecond, std::string(81, '0'), unsolvable}) {
      CAPTURE(broken);
      CAPTURE(answer);
      Exercise exercise(12, 12);
      exercise.puzzles[4] = broken;
      exercise.answers[4] = answer;
      std::replace(exercise.answers[4].begin(), exercise.answers[4].end(), '.', '0');
      if (answer.empty()) exercise.omit(4);
      const Judgement judgement =
          judged(course(exercise.answers), {.expected_count = 12}, exercise.puzzle_lines());
      CHECK(judgement.passed());
      CHECK(judgement.right == 11);
      CHECK(judgement.in_puzzles.errors() == 1);
    }
  }
  CHECK(report(course({kFirst}), {}, "").ends_with("not judged: the puzzle file is at fault"));
  CHECK_FALSE(judged(course({kFirst}), {}, unsolvable).passed());
}

TEST_CASE("only the first faults of a kind are kept, and all are counted") {
  std::vector grids(151, kFirst);
  grids.push_back(kSecond);
  const Judgement judgement = judged(course(grids));
  CHECK(judgement.faulty == 150);
  CHECK(judgement.in_answers.kept().size() == 100);
  CHECK(judgement.in_answers.hidden(Severity::error) == 50);
}

TEST_CASE("a mistake made in every grid is told once, with its count") {
  const std::string same = course(std::vector(151, kFirst));
  CHECK(report(same, {.first_digit = 1}) ==
        "1: grid 1 has 5 at the top left, expected 1 (likewise in 151 grids in all)\n"
        "11: grid 2 repeats grid 1, at line 1 (likewise in 150 grids in all)\n"
        "failed: 151 of 151 grids are faulty");
  CHECK(judged(same).in_answers.hidden(Severity::note) == 0);
  CHECK(report(course(std::vector(3, kFirst.substr(9)))) ==
        "1: grid 1 has 8 rows, expected 9 (likewise in 3 grids in all)\n"
        "failed: 3 of 3 grids are faulty");
  const std::string two = report(course({with(kFirst, 0, "0"), with(kSecond, 80, "0")}));
  CHECK(two.find("11: grid 2") != std::string::npos);
}

TEST_CASE("files with the same grids have one fingerprint, in any order and layout") {
  const auto of = [](const std::string& answers, PuzzleText puzzles = {}) {
    return judged(answers, {}, puzzles).fingerprint;
  };
  CHECK(of(course({kFirst, kSecond})) == of(kSecond + "\n" + kFirst));
  CHECK(of(course({kFirst, kSecond})) != of(course({kFirst})));
  CHECK(of(with(kFirst, 80, "1")) != of(with(kFirst, 80, "3")));
  CHECK(of("") == 0);
  const std::string puzzle = with(kFirst, 0, "....");
  CHECK(of(kFirst, puzzle) == 0);
  CHECK(of(kSecond, puzzle) != 0);
}

namespace {

const std::string kAsMarkerLikes = course({kFirst, kOther}, "\r\n", "\r\n");

/// The first fault, for a student whose top-left digit is 5.
std::string marked(std::string_view answers, std::optional<std::uint64_t> count = 2) {
  std::string first;
  for (const std::size_t chunk : {1U << 20U, 1U, 7U}) {
    const Judgement judgement =
        check({.expected_count = count, .as_marker = true},
              {.answers = in_chunks(answers, chunk), .student_id = "20213"});
    const std::string fault = describe_first_fault(judgement, Language::english);
    CHECK(judgement.passed() == fault.empty());
    if (chunk > 7) first = fault;
    CHECK(fault == first);
  }
  return first;
}

std::string replaced(std::string text, std::string_view old, std::string_view fresh) {
  for (std::size_t at = text.find(old); at != text.npos; at = text.find(old, at + fresh.size())) {
    text.replace(at, old.size(), fresh);
  }
  return text;
}

std::string widened(std::string_view text, std::string mark, std::size_t place) {
  const std::size_t width = mark.size();
  for (const char byte : text) mark += std::string(width, '\0').replace(place, 1, 1, byte);
  return mark;
}

}  // namespace

TEST_CASE("the layouts that the marking program accepts pass") {
  for (const std::string& answers : {
           kAsMarkerLikes,
           kAsMarkerLikes.substr(0, kAsMarkerLikes.size() - 2),
           kAsMarkerLikes + "\r\n",
           kAsMarkerLikes + "\r\n\r\n",
           kAsMarkerLikes + "\r\n ",
           kAsMarkerLikes + "\r\ndone\r\nbye\r\n",
           "\r\n" + kAsMarkerLikes,
           "\xEF\xBB\xBF" + kAsMarkerLikes,
           widened(kAsMarkerLikes, "\xFF\xFE", 0),
           widened(kAsMarkerLikes, "\xFE\xFF", 1),
           widened(kAsMarkerLikes, {"\xFF\xFE\0\0", 4}, 0),
           course({kFirst, kOther}, " \r\n", "\r\n"),
           course({kFirst, kOther}, "\t\r\n", "\r\n\r\n"),
           course({kFirst, kOther}, " | ok\r\n", "\r\n"),
           course({kFirst, kOther}, "\r\n", "\n"),
           replaced(kAsMarkerLikes, " ", "  "),
           replaced(kAsMarkerLikes, " ", "\u3000"),
           replaced(kAsMarkerLikes, " ", "\u00A0"),
           replaced(kAsMarkerLikes, " ", " +0"),
       }) {
    CAPTURE(answers);
    CHECK(marked(answers) == "");
    CHECK(marked(answers, std::nullopt) == "");
  }
}

TEST_CASE("a layout that the marking program rejects fails, with the cause") {
  const std::vector<std::pair<std::string, std::string>> cases{
      {course({kFirst, kOther}), "line 1: this line ends with a lone LF"},
      {replaced(kAsMarkerLikes, "\r", "\r\r"), "line 1: this line ends with a lone CR"},
      {course({kFirst, kOther}, "\r\n", ""), "line 1: the marking program finds 18 rows in grid 1"},
      {course({kFirst, kOther}, "\r\n", " \r\n"), "line 10: this line holds spaces"},
      {replaced(kAsMarkerLikes, " ", "\t"), "line 1: the marking program finds 1 cell in this row"},
      {replaced(kAsMarkerLikes, " ", ", "),
       "line 1: the marking program does not take \"5,\" for a digit"},
      {"\t" + kAsMarkerLikes, "line 1: the marking program does not take \"\\x095\""},
      {kAsMarkerLikes + "took 2 ms\r\n", "line 11: the marking program finds 10 rows in grid 2"},
      {kAsMarkerLikes + "\r\ntook 2 ms\r\n",
       "line 21: the marking program takes this line for grid 3"},
      {course({kFirst, kSecond}, "\r\n", "\r\n"),
       "line 11: grid 2 has 6 at the top left, expected 5 for the ID 20213"},
      {with(kAsMarkerLikes, 2, "0"), "line 1: grid 1 is incomplete"},
      {"", "no grid found"}};
  for (const auto& each : cases) {
    CAPTURE(each.first);
    CHECK(marked(each.first, std::nullopt).substr(0, each.second.size()) == each.second);
    CHECK(marked(each.first) != "");
  }
  CHECK(marked(cases[0].first).starts_with(cases[0].second));
}

TEST_CASE("empty LF lines part grids only in a file that no empty CRLF line divides") {
  const Exercise exercise(7000, 7000);
  const std::string answers = course(exercise.answers, "\r\n", "\n");
  REQUIRE(answers.size() > 1U << 20U);
  const auto has = [](const std::string& text, DiagnosticCode code) {
    return judged(text, {.as_marker = true}).in_answers.count(code) > 0;
  };
  CHECK(judged(answers, {.as_marker = true}).grids == 7000);
  CHECK_FALSE(has(answers + "\r\n", DiagnosticCode::mixed_newlines));
  CHECK(has(answers + "\r\n" + kAsMarkerLikes, DiagnosticCode::mixed_newlines));
}

TEST_CASE("as the marker, a missing ID is a warning, and an answer needs no top-left digit") {
  CHECK(judged(kAsMarkerLikes, {.as_marker = true}).lacks_student_id());
  const std::string puzzles = kFirst + '\n' + kSecond;
  const std::string answers = course({kFirst, kSecond}, "\r\n", "\r\n");
  CHECK(check({.as_marker = true}, {bytes_in(answers), bytes_in(puzzles), "20213"}).passed());
}
