#include <doctest/doctest.h>

#include "board/rules.hpp"
#include "generate/grids.hpp"
#include "read/reader.hpp"
#include "running.hpp"

using namespace sudoku::internal;
using namespace sudoku::testing;

namespace {

/// Makes the pieces last to first.
std::pair<std::string, std::string> text_and_key(const Planned& planned) {
  std::string text;
  std::string key;
  Piece piece;
  for (piece.index = planned.job.pieces; piece.index-- > 0;) {
    piece.opens_file = piece.index == 0;
    text.insert(0, planned.run(piece));
    key.insert(0, piece.key.text());
  }
  return {text, key};
}

Problem problem_with(const Givens& given, std::string_view command = "puzzles") {
  return Planned(command, given).request.problem().value();
}

std::pair<std::uint64_t, std::uint64_t> range_read(const char* name, const Value& value) {
  const Planned planned("puzzles", {{name, value}});
  REQUIRE_FALSE(planned.request.problem());
  const Limits ends = planned.request.range({.name = name}).value();
  return {ends.least, ends.most};
}

}  // namespace

TEST_CASE("a problem names its field, and is worded in both languages") {
  const std::initializer_list<std::pair<std::string, std::string>> faults{
      {"count", "0"},  {"count", "10001"},  {"seed", "1 "},
      {"skip", "-0"},  {"level", "easier"}, {"blanks", "30~20"},
      {"rating", "x"}, {"symmetry", "x"},   {"format", "grid,line"}};
  for (const auto& [field, text] : faults) {
    const Problem problem = problem_with({{field, text}});
    CHECK(problem.field == field);
    CHECK(problem.message.find('\'' + text + '\'') != std::string::npos);
    CHECK(problem_with({{field, text}, {"lang", "zh"}}).message.find("“" + text + "”") !=
          std::string::npos);
  }
}

TEST_CASE("options that are unknown or exclude each other are refused") {
  CHECK(describe(problem_with({{"first", "1"}, {"studentId", "11"}}, "grids"), Language::english) ==
        "first cannot be used with studentId");
  CHECK(problem_with({{"level", "1"}, {"blanks", "20~30"}}).field == "level");
  CHECK(problem_with({{"threads", 2}}).message.starts_with("unknown here; the options are lang, "));
}

TEST_CASE("a range is two ends with a tilde or a hyphen, one number, or a list") {
  using Ends = std::pair<std::uint64_t, std::uint64_t>;
  CHECK(range_read("rating", "2~4.5") == Ends{20, 45});
  CHECK(range_read("rating", "2.6～3") == Ends{26, 30});
  CHECK(range_read("rating", "3,0-4.50") == Ends{30, 45});
  CHECK(range_read("rating", List{4.2, 5.0}) == Ends{42, 50});
  CHECK(range_read("blanks", "30") == Ends{30, 30});
  CHECK(range_read("blanks", List{30.0, 40.0}) == Ends{30, 40});
}

TEST_CASE("a range's problem names the end that is at fault, and the true cause") {
  struct Faulty {
    std::string field;
    Value value;
    std::string end;
    std::string cause;
  };
  for (const Faulty& each : std::initializer_list<Faulty>{
           {"blanks", "19~30", "low", "the lower end is '19'"},
           {"blanks", "30~56", "high", "the upper end is '56'"},
           {"blanks", "30~99999999999", "high", "the upper end is '99999999999'"},
           {"blanks", "30~", "high", "not '30~'"},
           {"blanks", List{30.5, 40.0}, "low", "the lower end is '30.5'"},
           {"blanks", List{30.0}, "", "not '...'"},
           {"rating", "1.~2", "low", "the lower end is '1.'"},
           {"rating", "-1~2", "low", "the lower end is '-1'"},
           {"rating", "1~12.1", "high", "the upper end is '12.1'"},
           {"rating", List{3.0, 3.25}, "high", "one decimal, as in 3.2, not '3.25'"},
           {"rating", "3~3.25", "high", "one decimal, as in 3.2, not '3.25'"}}) {
    const Problem problem = problem_with({{each.field, each.value}});
    CHECK(problem.field == each.field);
    CHECK(std::string(problem.end) == each.end);
    CHECK(problem.message.ends_with(each.cause));
  }
}

TEST_CASE("a job names its seed, unless its method has none") {
  CHECK(Planned("grids", {{"seed", 77}, {"method", "fill"}}).job.seed == 77U);
  CHECK_FALSE(Planned("grids", {{"seed", 77}, {"method", "shift"}}).job.seed);
}

TEST_CASE("pieces made in any order join into the stretch that was asked for") {
  std::vector<Grid> sequence(2100);
  generate_grids({GridMethod::random, 3, 0}, 0, sequence);
  for (const auto& [skip, count] : {std::pair{0, 1024}, {1023, 2}, {1024, 1}, {7, 2093}}) {
    const Planned planned("grids", {{"count", count}, {"skip", skip}, {"first", 3}});
    const std::string text = text_and_key(planned).first;
    CHECK(text.size() == planned.job.size);
    CHECK(read_all(text).grids ==
          std::vector(sequence.begin() + skip, sequence.begin() + skip + count));
  }
}

TEST_CASE("the key holds each puzzle's solution") {
  const auto [text, key] = text_and_key(Planned("puzzles", {{"count", 19}, {"skip", 3}}));
  const std::vector<Grid> puzzles = read_all(text).grids;
  const std::vector<Grid> solutions = read_all(key).grids;
  REQUIRE(solutions.size() == 19);
  for (std::size_t k = 0; k < solutions.size(); ++k) {
    CHECK(is_solved(solutions[k]));
    CHECK(keeps_givens(puzzles.at(k), solutions[k]));
  }
}

TEST_CASE("quoted text keeps its characters and loses its power over a terminal") {
  CHECK(printable("数独 é") == "数独 é");
  CHECK(printable("a\x1B\x7F\xC2\x9B\xFF\xE6\x95") == R"(a\x1B\x7F\xC2\x9B\xFF\xE6\x95)");
}
