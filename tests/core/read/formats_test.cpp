#include <doctest/doctest.h>

#include <algorithm>

#include "examples.hpp"

using namespace sudoku::internal;
using namespace sudoku::testing;

namespace {

std::string code_of(const std::string& text) {
  const Batch batch = read_all(text);
  return batch.grids.empty() ? std::string(name_of(batch.diagnostics.at(0).code)) : "read";
}

Position game_in(const std::string& text) {
  const Batch batch = read_all(text);
  REQUIRE(batch.full_records.size() == 1);
  return batch.full_records[0].position;
}

std::string backup(const std::string& type, const std::string& notes) {
  const std::string zeros = replaced(kPuzzle, ".", "0");
  return R"({"appVersionName":"2.0","boards":[{"uid":4,"initialBoard":")" +
         replaced(kOther, ".", "0") +
         R"(","solvedBoard":"","type":"Default9x9"},{"uid":9,"initialBoard":")" + zeros +
         R"(","solvedBoard":")" + kSolution + R"(","type":")" + type +
         R"("}],"folders":[{"uid":1,"name":"Mine"}],"savedGames":[{"uid":9,"currentBoard":"5)" +
         zeros.substr(1) + R"(","notes":")" + notes + "\"}]}";
}

}  // namespace

TEST_CASE("SudokuWiki's link to a position has the givens of its link to the start") {
  const Position game = game_in(
      "sudoku.htm?bd="
      "S9B015y2e685w68050609040i022e0e0f0a2e085y050f0a5u090b042e2u2e0i06042c0810012q0f"
      "0dd0015w9i102e020a089e03050f9e0d5y042e05d0609i010f095y0e5y0f0a045y0206020166cy669id205");
  CHECK(to_line(game.givens) ==
        "1.....5694.2.....8.5...9.4....64.8.1....1....2.8.35....4.5...1.9.....4.2621.....5");
  CHECK(game.entries[10] == 9);
  CHECK(game.marks[2] == (DigitSet::of(3) | DigitSet::of(7)));
}

TEST_CASE("a LibreSudoku backup joins each saved game to its board") {
  CHECK(outcome(backup("Default9x9", "0,2,1;")) == kOther + "\n" + kPuzzle);
  const Position game = game_in(backup("Default9x9", "0,2,1;0,2,5;"));
  CHECK(game.entries == Grid{5});
  CHECK(game.marks[2] == (DigitSet::of(1) | DigitSet::of(5)));
  CHECK(outcome(backup("Killer9x9", "")).ends_with("has no cages, which a killer needs"));
  CHECK(outcome(backup("Default9x9", "0,9,1;"))
            .ends_with("puzzle 2 is in the LibreSudoku format, but damaged or incomplete"));
}

TEST_CASE("text that names its format is held to it") {
  const std::pair<std::string, const char*> kCases[] = {
      {"2x7:a2c5_6d1a4b3f2d1_6b", "other-size"},
      {"3x3:2c5_6_8d5a8a2a3", "cell-count"},
      {"3x3#123456789012345", "bad-format"},
      {"https://sudokuexchange.com/play/?s=W56mFIC3ax0hf", "cell-count"},
      {"sudoku.htm?bd=S9B015y2e685w68050609040i022e0e", "bad-format"},
      {"sudokux.htm?bd=X9B015y2e685w68050609040i022e0e", "other-rules"},
      {":0000:x:" + kPuzzle + ":51:::", "bad-format"},
      {":0000:x:+5" + kPuzzle + ":::", "cell-count"},
      {"<game data=\"version: 3&#10;5|0|0|\"/>", "bad-format"},
      {R"({"puzzle":")" + kPuzzle + R"(","marks":[)" + replaced(std::string(80, 'x'), "x", "0,") +
           "512]}",
       "bad-format"},
      {"4.09008E+79,1.23457E+80", "rounded-number"},
  };
  for (const auto& each : kCases) {
    INFO(each.first);
    CHECK(code_of(each.first) == each.second);
  }
}

TEST_CASE("the other members of the program's own JSON and CSV are no puzzles") {
  std::string cells = "0";
  for (int cell = 1; cell < kCells; ++cell) {
    cells += "," + std::to_string(cell);
    CHECK(outcome(R"({"puzzle":")" + kPuzzle + R"(","doubtful":[)" + cells + "]}") == kPuzzle);
  }
  const std::string set = "puzzle,solution,givens,rating,level,technique\n" + kPuzzle + "," +
                          kSolution + ",38,1.5,easy,hidden-single\n";
  CHECK(outcome(set + set) == kPuzzle + "\n" + kPuzzle);
  CHECK(outcome(set, Take::solution) == kSolution);
}

TEST_CASE("pencil marks and a state after a puzzle are the player's") {
  const std::string played = "5" + kPuzzle.substr(1);
  const Position game = game_in(kPuzzle + "\n" + replaced(as("ASCII borders", played), ".", "19"));
  CHECK(game.entries == Grid{5});
  CHECK(game.marks[2] == (DigitSet::of(1) | DigitSet::of(9)));
  CHECK_FALSE(game.marks_are_puzzle);
  CHECK(game_in(as("SadMan", kPuzzle) + "[State]\n" + as("compact", played)).entries == Grid{5});
}

TEST_CASE("Simple Sudoku's clipboard may have marks in just one cell") {
  const auto framed = [](const std::string& line) { return as("Simple Sudoku", line) + "\n"; };
  const std::string board = kSolution.substr(0, 80) + ".";
  const std::string marks = replaced(as("ASCII borders", board), ".", "23");
  const std::string edge = "*" + std::string(23, '-') + "*\n";
  const Position game = game_in(framed(kPuzzle) + framed(board) + edge + marks + edge);
  CHECK(game.digits() == grid_of(board));
  CHECK(game.marks[80] == (DigitSet::of(2) | DigitSet::of(3)));
}

TEST_CASE("a solution may have its title before its puzzle, on its first row, or in Chinese") {
  for (const std::string& text :
       {"answer: " + kSolution + "\npuzzle: " + kPuzzle,
        as("course", kPuzzle) + "Answer: " + as("course", kSolution),
        "输入 #1\n" + as("course", kPuzzle) + "\n输出 #1\n" + as("course", kSolution)}) {
    INFO(text);
    CHECK(outcome(text).starts_with(kPuzzle + "\n"));
    CHECK(outcome(text).ends_with("is puzzle 1 filled in, so it is not read as another puzzle"));
  }
}

TEST_CASE("a full stop after a puzzle is not its 82nd cell") {
  CHECK(outcome("Try " + replaced(kPuzzle, ".", "0") + ".") == kPuzzle);
  CHECK(outcome("Try this " + kPuzzle + ".") ==
        kPuzzle +
            "\n1:10: the last dot of puzzle 1 is taken as the end of the sentence, not as a cell");
  CHECK(outcome(kPuzzle + ".") == "1:1: puzzle 1 has 82 cells, expected 81");
}

TEST_CASE("bytes that cannot be decoded get the advice to save as UTF-8") {
  CHECK(outcome(replaced(replaced(kSolution, "1", "\x82\x50"), "2", "\x82\x51"))
            .ends_with("save the file as UTF-8"));
  CHECK(outcome("\x82\x50\x82\x51\n").ends_with("save the file as UTF-8"));
  CHECK(code_of(replaced(kPuzzle, ".", std::string(".\0", 2))) == "binary-input");
  for (const char* layout : {"course", "compact", "line", "bands apart", "ASCII borders"}) {
    const std::string plain = replaced(as(layout, kPuzzle), "0", ".");
    std::string wide;
    for (const char each : plain) {
      wide += each > ' ' ? std::string{'\xA3', static_cast<char>(each + 0x80)} : std::string{each};
    }
    for (const std::string& text :
         {wide, replaced(plain, ".", "\xB7"), replaced(plain, "7", "\xA3\xB7")}) {
      const Batch batch = read_all(as(layout, kOther) + "\n" + text + "\n" + as(layout, kOther));
      INFO(text, messages(batch.diagnostics));
      CHECK(batch.grids.size() == 2);
      const auto fault =
          std::find_if(batch.diagnostics.begin(), batch.diagnostics.end(), is_faulty_record);
      CHECK((fault != batch.diagnostics.end() &&
             messages({*fault}).ends_with("save the file as UTF-8")));
    }
  }
}

TEST_CASE("a title in another encoding is passed over") {
  for (const std::string title :
       {"\xCA\xFD\xB6\xC0\n", "\xB5\xDA 12 \xCC\xE2\n", "Probl\xE8me 3\n"}) {
    CHECK(outcome(title + as("course", kPuzzle) + title + kOther) == kPuzzle + "\n" + kOther);
  }
}

TEST_CASE("columns of one cell each go by their numbers, and there must be 81") {
  const auto set = [](int first, int last, int step) {
    std::string heading = "id";
    std::string record = "7";
    for (int cell = first; cell != last + step; cell += step) {
      heading += ",c" + std::to_string(cell);
      record += "," + kPuzzle.substr(cell, 1);
    }
    return heading + "\n" + record;
  };
  CHECK(outcome(set(80, 0, -1)) == kPuzzle);
  CHECK(outcome(replaced(set(0, 80, 1), "c", "")) == kPuzzle);
  CHECK(outcome(set(0, 79, 1)) == "2:1: puzzle 1 has 80 cells, expected 81");
}
