#include <doctest/doctest.h>

#include "examples.hpp"

using namespace sudoku::internal;
using namespace sudoku::testing;

namespace {

using Numbers = std::vector<std::uint64_t>;

/// With `P`, `K` and `Q` for the puzzle, its solution and the other puzzle.
std::string spelled_out(const std::string& text) {
  return replaced(replaced(replaced(text, "P", kPuzzle), "K", kSolution), "Q", kOther) + "\n";
}

std::string numbered_headings(const std::string& stem, int first = 0) {
  std::string headings;
  for (int cell = 0; cell < kCells; ++cell) headings += "," + stem + std::to_string(first + cell);
  return headings;
}

std::string nine_lines_of(const std::string& line) {
  std::string lines;
  for (int row = 0; row < kSide; ++row) lines += line + "\n";
  return lines;
}

}  // namespace

TEST_CASE("a heading beside 81 numbered ones is no cell's") {
  std::string record = "\n7";
  for (const char cell : replaced(kPuzzle, ".", "0")) record += {',', cell};
  std::string squares = "v1";
  for (int cell = 0; cell < kCells; ++cell) {
    squares += {',', static_cast<char>('A' + cell / kSide), static_cast<char>('1' + cell % kSide)};
  }
  const std::string cells = numbered_headings("c");
  for (const std::string& headings :
       {"Unnamed: 0" + cells, "Unnamed: 0" + numbered_headings(""), "level1" + cells,
        "99999999999" + numbered_headings("cell_index"), "2147483647" + cells,
        "v1" + numbered_headings("X", 1), squares, "id" + replaced(cells, "c30", "cO0"),
        "id" + replaced(cells, "c30", "c3")}) {
    INFO(headings);
    CHECK(outcome(headings + record) == kPuzzle);
  }
  CHECK(outcome("c0" + cells + record) == "2:1: puzzle 1 has 82 cells, expected 81");
}

TEST_CASE("nine like lines in a grid's place are a faulty record") {
  const std::string grid = as("course", kSolution);
  for (const char* line : {"A B C D E F G H I", "烫烫烫烫烫烫烫烫烫", "\xCC\xCC\xCC\xCC\xCC\xCC",
                           ": : : : : : : : :", "# # # # # # # # #", "error"}) {
    const std::string block = nine_lines_of(line);
    for (const Take take : {Take::puzzle, Take::solution}) {
      INFO(block);
      const Batch batch =
          read_all(block + "\n" + grid + "\n" + block + "\n" + grid + "\n" + block, take);
      CHECK(batch.numbers == Numbers{2, 4});
      REQUIRE(batch.diagnostics.size() == 3);
      CHECK(batch.diagnostics[1].line == 21);
      CHECK(batch.diagnostics[2].puzzle == 5);
    }
  }
  std::string lettered = grid;
  for (char& sign : lettered) sign = static_cast<char>(sign > '0' ? sign - '1' + 'A' : sign);
  CHECK(read_all(lettered + "\n" + grid + "\n" + lettered + "\n" + grid).numbers == Numbers{2, 4});
  CHECK(read_all(spelled_out("烫烫烫烫\nP\n烫烫烫烫\nQ")).numbers == Numbers{2, 4});
  for (const char* line : {"", "#", "<br>", "=========================="}) {
    CHECK(outcome(nine_lines_of(line) + grid) == kSolution);
  }
  CHECK(outcome("一行\n二行\n三行\n四行\n五行\n六行\n七行\n八行\n九行\n" + grid) == kSolution);
}

TEST_CASE("the solution beside an empty field does not pass for the puzzle") {
  for (const std::string heading : {"", "x,y\n"}) {
    for (const std::string lost : {",K", "null,K", "\"\",K", "K,"}) {
      INFO(lost);
      const std::string text = spelled_out(heading + "P,K\n" + lost + "\n" + lost + "\nP,K");
      CHECK(read_all(text).numbers == Numbers{1, 4});
      CHECK(read_all(text, Take::solution).numbers == Numbers{1, 2, 3, 4});
      if (lost == "K,") continue;
      const Batch first = read_all(spelled_out(heading + lost + "\nP,K"));
      REQUIRE(first.diagnostics.size() == 1);
      CHECK(first.diagnostics[0].code == DiagnosticCode::passed_over);
    }
  }
  CHECK(outcome(spelled_out("K,")) == kSolution);
}

TEST_CASE("what is left of a record gets a fault or a warning") {
  std::vector<std::string> texts{"[\n\"P\",\n\"P\",\nnull\n]", "[\n\"P\",\n\"53..\n\"P\"\n]",
                                 R"(["P","53..","P"])", "puzzle,solution\n53..7\nP,",
                                 "53..7....\n\n" + as("course", kPuzzle)};
  for (const std::string rest : {"null", "-", "1....", ":0000:x::::", "3x3:b", " ED=7.2/1.2/1.2"}) {
    texts.insert(texts.end(), {rest + "\nP", "P\n" + rest + "\nP", "P\n" + rest});
  }
  for (const std::string& text : texts) {
    INFO(text);
    const Batch batch = read_all(spelled_out(text));
    CHECK(!batch.grids.empty());
    REQUIRE(batch.diagnostics.size() == 1);
    CHECK(batch.diagnostics[0].severity != Severity::note);
  }
}

TEST_CASE("the output of --canonical and --list reads back in silence") {
  const std::string turned(kPuzzle.rbegin(), kPuzzle.rend());
  CHECK(outcome(spelled_out(R"({"puzzle":"P","original":")" + turned + "\"}")) == kPuzzle);
  CHECK(outcome(spelled_out("puzzle,original\nP," + turned)) == kPuzzle);
  const std::string other = std::string(kSide, '.') + turned.substr(kSide);
  const Batch both = read_all(spelled_out("puzzle,original\nP," + other));
  CHECK(both.grids.size() + both.diagnostics.size() == 2);
  CHECK(outcome(spelled_out(R"({"original":"P","solution":"K"})")) == kPuzzle);
  CHECK(outcome(spelled_out("# puzzle 1: P\nK")) == kSolution);
}
