#include <doctest/doctest.h>

#include <stdexcept>
#include <sudoku/sudoku.hpp>

using namespace sudoku;

namespace {

// The 1s and 3s of its four blanks can swap.
const std::string kTwoWays =
    "53467891267219534819834256785976.42.42685.79.713924856961537284287419635345286179";
constexpr int kFirstBlank = 32;

}  // namespace

TEST_CASE("a parsed position keeps its entries, which change no answer") {
  std::string entries(81, '.');
  entries[kFirstBlank] = '3';
  const std::string text = R"({"puzzle":")" + kTwoWays + R"(","entries":")" + entries + "\"}";
  const Position position = parse_positions(text).positions.at(0);
  CHECK(position.givens == parse(text).puzzles.at(0));
  CHECK(to_line(position.entries) == entries);
  CHECK(count(position) == 2);
}

TEST_CASE("marks count only if they are the puzzle") {
  Position position{parse(kTwoWays).puzzles.at(0)};
  position.marks[kFirstBlank] = 0b100000100;
  CHECK_FALSE(rate(position));
  position.marks_are_puzzle = true;
  CHECK(count(position) == 1);
  CHECK(solve(position).value()[kFirstBlank] == 3);
  CHECK(explain(position).value().rating.value == rate(position).value().value);
  position.marks[0] = 512;
  CHECK_THROWS_AS(solve(position), std::invalid_argument);
}
